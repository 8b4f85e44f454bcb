package tablewright.characters.sheet;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Hero;
import tablewright.characters.Party;
import tablewright.characters.SheetChange;
import tablewright.characters.Upkeep;
import tablewright.characters.scenes.LivePage;
import tablewright.platform.api.Commands;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Viewer;
import tablewright.rules.paper.Entry;
import tablewright.rules.paper.Resource;
import tablewright.rules.sheet.Overrides;

/** A character's sheet, for its player and the DM. Commands answer with nothing, and the page then refreshes itself. */
@Path("/campaigns/{campaignId}/characters")
@Produces(MediaType.TEXT_HTML)
public class SheetPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Party party;

    @Inject
    SheetCards cards;

    @Inject
    Upkeep upkeep;

    @Inject
    Settings settings;

    @Inject
    Commands commands;

    @Inject
    LiveUpdates updates;

    @Inject
    Viewer viewer;

    @CheckedTemplate(basePath = "characters/sheet")
    static class Templates {
        static native TemplateInstance page(Membership membership, SheetView sheet, LivePage live);

        static native TemplateInstance all(Membership membership, List<RawString> papers);

        static native TemplateInstance retired(Membership membership, Hero hero, String paper);

        static native TemplateInstance override(Hero hero, Entry entry, boolean isSet);

        static native TemplateInstance count(Hero hero, Resource resource);
    }

    @GET
    @Path("{id}")
    public TemplateInstance page(@RestPath long campaignId, @RestPath long id) {
        long revision = updates.revision(Campaigns.channel(campaignId));
        var membership = campaigns.memberOf(viewer, campaignId);
        var view = cards.view(membership, party.controlledBy(membership, id));
        return view.hero().isActive()
                ? Templates.page(membership, view, cards.of(membership, view, revision, null))
                : Templates.retired(membership, view.hero(), cards.paper(view).render());
    }

    /** Every sheet that the viewer may open, as it goes on paper. */
    @GET
    @Path("print")
    public TemplateInstance print(@RestPath long campaignId) {
        var membership = campaigns.memberOf(viewer, campaignId);
        var members = campaigns.members(campaignId);
        return Templates.all(
                membership,
                party.of(campaignId, row -> row.isControlledBy(membership)).stream()
                        .map(it -> new RawString(cards.paper(SheetView.of(membership, it, members))
                                .render()))
                        .toList());
    }

    @GET
    @Path("{id}/status")
    public Response status(
            @RestPath long campaignId,
            @RestPath long id,
            @RestQuery long since,
            @RestQuery @DefaultValue("") String stamps) {
        long revision = updates.revision(Campaigns.channel(campaignId));
        var membership = campaigns.memberOf(viewer, campaignId);
        var hero = party.controlledBy(membership, id);
        if (!hero.isActive())
            return Response.noContent().header("HX-Refresh", true).build();
        var live = cards.of(membership, cards.view(membership, hero), revision, since);
        return Response.ok(live.update(membership, stamps)).build();
    }

    @GET
    @Path("{id}/history")
    public TemplateInstance history(@RestPath long campaignId, @RestPath long id, @RestQuery long before) {
        var membership = campaigns.memberOf(viewer, campaignId);
        return cards.olderHistory(membership, party.controlledBy(membership, id), before);
    }

    @POST
    @Path("{id}/hit-points")
    public void change(
            @RestPath long campaignId,
            @RestPath long id,
            @RestForm @Nullable String kind,
            @RestForm @Nullable String amount,
            @RestForm @Nullable String damageType,
            @RestForm @Nullable String effect,
            @RestForm @Nullable String name,
            @RestForm @Nullable String minutes) {
        var membership = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> {
            upkeep.change(membership, id, new SheetChange(kind, amount, damageType, effect, name, minutes));
            return id;
        });
    }

    @GET
    @Path("{id}/counter")
    public TemplateInstance counter(
            @RestPath long campaignId, @RestPath long id, @RestQuery @DefaultValue("") String key) {
        var hero = party.controlledBy(campaigns.memberOf(viewer, campaignId), id);
        return Templates.count(hero, Resource.named(key, hero.combatant()));
    }

    @GET
    @Path("{id}/override")
    public TemplateInstance override(
            @RestPath long campaignId, @RestPath long id, @RestQuery @DefaultValue("") String key) {
        var hero = party.controlledBy(campaigns.memberOf(viewer, campaignId), id);
        hero.requireOutOfFight("edited");
        return Templates.override(
                hero,
                Settings.entry(hero, key),
                Overrides.in(hero.facts().picks()).containsKey(key));
    }

    @POST
    @Path("{id}/override")
    public void setOverride(
            @RestPath long campaignId,
            @RestPath long id,
            @RestForm @Nullable Long version,
            @RestForm @Nullable String key,
            @RestForm @Nullable String value,
            @RestForm boolean clear) {
        var editor = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> {
            settings.override(editor, id, version, key, clear ? null : value);
            return id;
        });
    }

    @POST
    @Path("{id}/dice")
    public void chooseDice(@RestPath long campaignId, @RestPath long id, @RestForm boolean real) {
        settings.chooseDice(campaigns.memberOf(viewer, campaignId), id, real);
    }
}
