package tablewright.characters;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Commands;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Viewer;
import tablewright.play.api.Prompt;
import tablewright.rules.content.DamageType;
import tablewright.rules.fight.Effect;
import tablewright.rules.paper.ExplainedSheet;
import tablewright.rules.paper.PaperSheet;

/** A character's sheet, for its player and the DM. */
@Path("/campaigns/{campaignId}/characters")
@Produces(MediaType.TEXT_HTML)
public class SheetPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Party party;

    @Inject
    Upkeep upkeep;

    @Inject
    Commands commands;

    @Inject
    LiveUpdates live;

    @Inject
    Viewer viewer;

    /** The part of the page that keeps itself up to date. */
    record Status(PartyView.Listed character, List<Prompt.Offer> deeds, long version, long revision, Numbers numbers) {}

    /** The parts that follow the gear. They are sent again only when their {@code stamp} has changed. */
    record Numbers(PaperSheet paper, ExplainedSheet sheet, BodyView body, int stamp) {
        static Numbers of(Hero hero) {
            return new Numbers(
                    hero.sheet(),
                    hero.sheet().under(hero.rules()),
                    BodyView.of(hero),
                    Objects.hash(hero.sheet().statBlock(), hero.vitals().lasting()));
        }
    }

    @CheckedTemplate(basePath = "characters")
    static class Templates {
        static native TemplateInstance sheet(
                Membership membership,
                Status status,
                long holderId,
                List<DamageType> damageTypes,
                Map<String, Effect> effects);

        static native TemplateInstance update(Membership membership, Status status, boolean withNumbers);

        static native TemplateInstance changed(Membership membership, Status status, List<String> outcome);
    }

    @GET
    @Path("{id}")
    public TemplateInstance page(@RestPath long campaignId, @RestPath long id) {
        long revision = live.revision(Campaigns.channel(campaignId));
        var membership = campaigns.memberOf(viewer, campaignId);
        var hero = party.controlledBy(membership, id);

        return Templates.sheet(
                membership,
                status(membership, hero, revision),
                hero.holderId(),
                Typed.DAMAGE_TYPES,
                hero.lastingEffects());
    }

    /** Has the browser load the whole page again if the sheet was edited since it was shown. */
    @GET
    @Path("{id}/status")
    public Response status(
            @RestPath long campaignId, @RestPath long id, @RestQuery long version, @RestQuery int stamp) {
        var membership = campaigns.memberOf(viewer, campaignId);
        var status = currentStatus(membership, id);
        return Response.ok(Templates.update(membership, status, status.numbers().stamp() != stamp))
                .header("HX-Refresh", status.version() != version)
                .build();
    }

    @POST
    @Path("{id}/hit-points")
    public TemplateInstance changeHitPoints(
            @RestPath long campaignId,
            @RestPath long id,
            @RestForm @Nullable String kind,
            @RestForm @Nullable String amount,
            @RestForm @Nullable String damageType,
            @RestForm @Nullable String effect,
            @RestForm @Nullable String name) {
        var membership = campaigns.memberOf(viewer, campaignId);
        var outcome = new ArrayList<String>();
        commands.once(() -> {
            outcome.addAll(upkeep.change(membership, id, new SheetChange(kind, amount, damageType, effect, name)));
            return id;
        });
        return Templates.changed(membership, currentStatus(membership, id), outcome);
    }

    private Status currentStatus(Membership membership, long id) {
        long revision = live.revision(Campaigns.channel(membership.campaignId()));
        return status(membership, party.controlledBy(membership, id), revision);
    }

    private Status status(Membership membership, Hero hero, long revision) {
        return new Status(
                PartyView.listed(membership, hero, campaigns.members(hero.campaignId())),
                membership.isDm() ? hero.deeds() : List.of(),
                hero.version(),
                revision,
                Numbers.of(hero));
    }
}
