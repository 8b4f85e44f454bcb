package tablewright.characters.leisure;

import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;

@Path("/campaigns/{campaignId}/characters/{id}/feature-uses")
public class FeatureUsePage {
    @Inject
    Campaigns campaigns;

    @Inject
    FeatureUses uses;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @POST
    public void use(@RestPath long campaignId, @RestPath long id) {
        var membership = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> uses.start(membership, id));
    }
}
