package tablewright.characters.party;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Hero;
import tablewright.characters.Party;
import tablewright.characters.api.Happening;
import tablewright.characters.api.PartyPanel;
import tablewright.characters.history.Annals;
import tablewright.characters.scenes.LivePage;
import tablewright.characters.scenes.Parts;
import tablewright.platform.api.LiveUpdates;
import tablewright.rules.paper.Rollable;

/** Puts the party page together from its own cards and those of the {@link PartyPanel}s. */
@ApplicationScoped
class PartyCards {
    private static final int RECENT = 8;

    @Inject
    @Any
    Instance<PartyPanel> panels;

    @Inject
    Party party;

    @Inject
    Campaigns campaigns;

    @Inject
    Annals annals;

    @Inject
    Muster muster;

    @Inject
    LiveUpdates updates;

    @CheckedTemplate(basePath = "characters/party")
    static class Templates {
        static native TemplateInstance list(Membership membership, PartyView party);

        static native TemplateInstance glances(Membership membership, PartyView party, List<Glance> glances);

        static native TemplateInstance call(Membership membership, PartyView party, List<Rollable> rolls);

        static native TemplateInstance award(Membership membership, PartyView party);

        static native TemplateInstance recent(Membership membership, List<Happening> happenings);

        static native TemplateInstance absent(Membership membership, List<Muster.Absent> absent);
    }

    /** {@code since} is null for a page that is being opened. */
    LivePage of(Membership viewer, @Nullable Long since) {
        long revision = updates.revision(Campaigns.channel(viewer.campaignId()));
        var heroes = party.of(viewer.campaignId());
        var view = PartyView.of(viewer, heroes, campaigns.members(viewer.campaignId()));
        var played = heroes.stream()
                .filter(it -> it.isPlayedBy(viewer.accountId()))
                .map(Hero::id)
                .toList();
        var waiting = annals.waiting(viewer, played, null);
        var recent = annals.recent(viewer, played, null, null, RECENT);
        long newsAfter = since == null ? LivePage.newsAfter(waiting, recent) : since;
        var leader = heroes.stream().findFirst().filter(it -> viewer.isDm());
        var parts = new Parts.Builder()
                .add("roster", leader.isPresent() ? glances(viewer, view, heroes) : Templates.list(viewer, view))
                .add(
                        "cards",
                        leader.map(it -> Templates.call(
                                viewer, view, Rollable.inForce(it.rules().sheetRules()))))
                .add("cards", leader.map(it -> Templates.award(viewer, view)));
        var sheets = heroes.stream().map(Hero::toSheet).toList();
        panels.stream()
                .sorted(Comparator.comparingInt(PartyPanel::order)
                        .thenComparing(it -> it.getClass().getName()))
                .forEach(it -> parts.add("cards", it.render(viewer, sheets)));
        parts.add(
                        "cards",
                        Templates.recent(
                                viewer,
                                recent.stream().filter(it -> !it.isWaiting()).toList()))
                .add("cards", Templates.absent(viewer, muster.absent(viewer)));
        LivePage.dock(parts, viewer, waiting, recent, newsAfter);
        return new LivePage(Hero.listPath(viewer.campaignId()) + "/status", revision, newsAfter, parts.build());
    }

    private static TemplateInstance glances(Membership dm, PartyView view, List<Hero> heroes) {
        var glances = IntStream.range(0, heroes.size())
                .mapToObj(i -> Glance.of(view.characters().get(i), heroes.get(i)));
        return Templates.glances(dm, view, glances.toList());
    }
}
