package tablewright.characters.sheet;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Hero;
import tablewright.characters.api.Characters;
import tablewright.characters.api.Happening;
import tablewright.characters.api.PlayersHabits;
import tablewright.characters.api.SheetPanel;
import tablewright.characters.history.Annals;
import tablewright.characters.scenes.LivePage;
import tablewright.characters.scenes.Parts;
import tablewright.play.api.Habits;
import tablewright.play.api.Prompt;

/** Puts a sheet together from its own cards and those of the {@link SheetPanel}s. */
@ApplicationScoped
class SheetCards {
    static final int HISTORY_PAGE = 15;

    @Inject
    @Any
    Instance<SheetPanel> panels;

    @Inject
    Campaigns campaigns;

    @Inject
    Characters characters;

    @Inject
    Annals annals;

    @Inject
    PlayersHabits habits;

    @CheckedTemplate(basePath = "characters/sheet")
    static class Templates {
        static native TemplateInstance heading(Membership membership, SheetView sheet);

        static native TemplateInstance tabs(List<SheetPanel.Tab> tabs);

        static native TemplateInstance status(Membership membership, SheetView sheet, List<Prompt.Offer> deeds);

        static native TemplateInstance counters(SheetView sheet);

        static native TemplateInstance defense(SheetView sheet, BodyView body);

        static native TemplateInstance attacks(SheetView sheet);

        static native TemplateInstance abilities(SheetView sheet);

        static native TemplateInstance skills(SheetView sheet);

        static native TemplateInstance features(SheetView sheet);

        static native TemplateInstance training(SheetView sheet);

        static native TemplateInstance history(
                Membership membership, String path, List<Happening> happenings, boolean more);

        static native TemplateInstance dice(SheetView sheet, boolean typesDice);

        static native TemplateInstance paper(SheetView sheet, List<SheetPanel.Printed> printed);
    }

    SheetView view(Membership viewer, Hero hero) {
        return SheetView.of(viewer, hero, campaigns.members(hero.campaignId()));
    }

    /** {@code since} is null for a page that is being opened. */
    LivePage of(Membership viewer, SheetView view, long revision, @Nullable Long since) {
        var hero = view.hero();
        var played = playedBy(viewer);
        var waiting = annals.waiting(viewer, played, hero.id());
        var recent = annals.recent(viewer, played, hero.id(), null, HISTORY_PAGE);
        long newsAfter = since == null ? LivePage.newsAfter(waiting, recent) : since;
        boolean typesDice = habits.in(hero.campaignId())
                .getOrDefault(hero.id(), Habits.USUAL)
                .typesDice();
        var parts = new Parts.Builder()
                .add("heading", Templates.heading(viewer, view))
                .add("status", Templates.status(viewer, view, viewer.isDm() ? hero.deeds() : List.of()))
                .add("counters", Templates.counters(view))
                .add("attacks", Templates.attacks(view))
                .add("defense", Templates.defense(view, BodyView.of(hero)))
                .add("abilities", Templates.abilities(view))
                .add("skill-list", Templates.skills(view))
                .add("dice", Templates.dice(view, typesDice))
                .add("feature-list", Templates.features(view))
                .add("training", Templates.training(view))
                .add("entries", history(viewer, hero, recent));
        var character = hero.toSheet();
        ordered().forEach(it -> parts.add(it.tab().key(), it.render(viewer, character)));
        var tabs = Stream.of(SheetPanel.Tab.values())
                .filter(it -> (it != SheetPanel.Tab.SPELLS && it != SheetPanel.Tab.CAMP) || parts.hasAnyAt(it.key()));
        parts.add("tabs", Templates.tabs(tabs.toList())).add("paper", paper(view));
        LivePage.dock(parts, viewer, waiting, recent, newsAfter);
        return new LivePage(hero.path() + "/status", revision, newsAfter, parts.build());
    }

    TemplateInstance paper(SheetView view) {
        var character = view.hero().toSheet();
        return Templates.paper(
                view,
                ordered().stream().flatMap(it -> it.print(character).stream()).toList());
    }

    TemplateInstance olderHistory(Membership viewer, Hero hero, long before) {
        return history(viewer, hero, annals.recent(viewer, playedBy(viewer), hero.id(), before, HISTORY_PAGE));
    }

    private static TemplateInstance history(Membership viewer, Hero hero, List<Happening> entries) {
        return Templates.history(viewer, hero.path(), entries, entries.size() == HISTORY_PAGE);
    }

    private List<SheetPanel> ordered() {
        return panels.stream()
                .sorted(Comparator.comparingInt(SheetPanel::order)
                        .thenComparing(it -> it.getClass().getName()))
                .toList();
    }

    private List<Long> playedBy(Membership viewer) {
        return viewer.isDm() ? List.of() : characters.playedBy(viewer.campaignId(), viewer.accountId());
    }
}
