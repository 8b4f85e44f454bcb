package tablewright.encounters.maps;

import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Viewer;

/** Background images for the members of a campaign. */
@Path("/campaigns/{campaignId}/map-images")
public class MapImagePage {
    @Inject
    Campaigns campaigns;

    @Inject
    MapImages images;

    @Inject
    Viewer viewer;

    @GET
    @Path("{key}")
    public Response image(@RestPath long campaignId, @RestPath String key) {
        return images.serve(
                campaignId, key, campaigns.memberOf(viewer, campaignId).isDm());
    }
}
