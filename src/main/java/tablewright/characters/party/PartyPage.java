package tablewright.characters.party;

import io.quarkus.qute.CheckedTemplate;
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
import tablewright.characters.Casting;
import tablewright.characters.Hero;
import tablewright.characters.scenes.LivePage;
import tablewright.characters.scenes.Rolls;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** The party: for players a list, and for the DM everything at a glance, with rolls to ask for and awards to give. */
@Path("/campaigns/{campaignId}/characters")
@Produces(MediaType.TEXT_HTML)
public class PartyPage {
    @Inject
    Campaigns campaigns;

    @Inject
    PartyCards cards;

    @Inject
    Casting casting;

    @Inject
    Rolls rolls;

    @Inject
    Awards awards;

    @Inject
    Muster muster;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "characters/party")
    static class Templates {
        static native TemplateInstance page(Membership membership, LivePage live);
    }

    @GET
    public TemplateInstance page(@RestPath long campaignId) {
        var membership = campaigns.memberOf(viewer, campaignId);
        return Templates.page(membership, cards.of(membership, null));
    }

    @GET
    @Path("status")
    public TemplateInstance status(
            @RestPath long campaignId, @RestQuery long since, @RestQuery @DefaultValue("") String stamps) {
        var membership = campaigns.memberOf(viewer, campaignId);
        return cards.of(membership, since).update(membership, stamps);
    }

    @POST
    @Path("{id}/claim")
    public Response claim(@RestPath long campaignId, @RestPath long id) {
        casting.assign(campaigns.memberOf(viewer, campaignId), id, viewer.accountId());
        return visit.redirect(Hero.listPath(campaignId) + "/" + id);
    }

    @POST
    @Path("{id}/player")
    public Response assign(@RestPath long campaignId, @RestPath long id, @RestForm @Nullable Long player) {
        var actor = campaigns.memberOf(viewer, campaignId);
        casting.assign(actor, id, player);
        return actor.isDm() ? Response.noContent().build() : visit.redirect(Hero.listPath(campaignId));
    }

    @POST
    @Path("{id}/muster")
    public Response muster(@RestPath long campaignId, @RestPath long id, @RestForm @Nullable String status) {
        muster.set(campaigns.dmOf(viewer, campaignId), id, status);
        return visit.redirect(Hero.listPath(campaignId));
    }

    @POST
    @Path("rolls")
    public void roll(
            @RestPath long campaignId,
            @RestForm List<Long> character,
            @RestForm @Nullable String what,
            @RestForm @Nullable String lean,
            @RestForm @Nullable String dc,
            @RestForm boolean secret,
            @RestForm boolean ask) {
        var caller = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> rolls.call(caller, new Rolls.Call(character, what, lean, dc, secret, ask)));
    }

    @POST
    @Path("awards")
    public void award(
            @RestPath long campaignId,
            @RestForm List<Long> character,
            @RestForm @Nullable String kind,
            @RestForm @Nullable String xp) {
        var dm = campaigns.dmOf(viewer, campaignId);
        commands.once(() -> awards.give(dm, new Awards.Award(character, kind, xp)));
    }
}
