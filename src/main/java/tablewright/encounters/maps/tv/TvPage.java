package tablewright.encounters.maps.tv;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.PublicAddress;
import tablewright.platform.api.SharedLink;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** The TV screen for anybody in the campaign, and the DM's page for its link. */
@Path("/campaigns/{campaignId}/tv")
@Produces(MediaType.TEXT_HTML)
public class TvPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Screens screens;

    @Inject
    TvLinks links;

    @Inject
    PublicAddress address;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "encounters/maps")
    static class Templates {
        static native TemplateInstance tvLink(Membership membership, @Nullable SharedLink link, boolean reachable);
    }

    @GET
    public TemplateInstance page(@RestPath long campaignId) {
        boolean dm = campaigns.memberOf(viewer, campaignId).isDm();
        return screens.page(campaignId, home(campaignId), home(campaignId) + "/tv", dm);
    }

    @GET
    @Path("screen")
    public Response screen(@RestPath long campaignId, @RestQuery @Nullable String seen) {
        campaigns.memberOf(viewer, campaignId);
        return screens.update(campaignId, home(campaignId), seen);
    }

    @GET
    @Path("link")
    public TemplateInstance link(@RestPath long campaignId) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var link = links.pathOf(dm).map(address::of).map(SharedLink::to);
        return Templates.tvLink(dm, link.orElse(null), address.isReachable());
    }

    @POST
    @Path("link")
    public Response renew(@RestPath long campaignId) {
        links.renew(campaigns.dmOf(viewer, campaignId));
        return visit.redirect(home(campaignId) + "/tv/link");
    }

    @POST
    @Path("link/delete")
    public Response turnOff(@RestPath long campaignId) {
        links.turnOff(campaigns.dmOf(viewer, campaignId));
        return visit.redirect(home(campaignId) + "/tv/link");
    }

    private static String home(long campaignId) {
        return "/campaigns/" + campaignId;
    }
}
