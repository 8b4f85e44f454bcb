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
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Commands;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** The list of a campaign's characters, and who plays them. */
@Path("/campaigns/{campaignId}/characters")
@Produces(MediaType.TEXT_HTML)
public class PartyPage {
    @Inject
    Campaigns campaigns;

    @Inject
    HomeCard panel;

    @Inject
    Casting casting;

    @Inject
    Upkeep upkeep;

    @Inject
    Commands commands;

    @Inject
    LiveUpdates live;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "characters")
    static class Templates {
        static native TemplateInstance party(Membership membership, PartyView party, long revision);
    }

    @GET
    public TemplateInstance page(@RestPath long campaignId) {
        long revision = live.revision(Campaigns.channel(campaignId));
        var membership = campaigns.memberOf(viewer, campaignId);
        return Templates.party(membership, panel.view(membership), revision);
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
        casting.assign(campaigns.memberOf(viewer, campaignId), id, player);
        return visit.redirect(Hero.listPath(campaignId));
    }

    @POST
    @Path("rest")
    public Response rest(@RestPath long campaignId, @RestForm @Nullable String rest) {
        var dm = campaigns.dmOf(viewer, campaignId);
        commands.once(() -> {
            upkeep.restParty(dm, rest);
            return campaignId;
        });
        return visit.redirect(Hero.listPath(campaignId));
    }
}
