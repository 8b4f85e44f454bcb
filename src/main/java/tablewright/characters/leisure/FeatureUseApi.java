package tablewright.characters.leisure;

import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.characters.api.Happening;
import tablewright.characters.api.Scenes;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;

@Path("/api/campaigns/{campaignId}/characters/{id}/feature-uses")
@Produces(MediaType.APPLICATION_JSON)
public class FeatureUseApi {
    @Inject
    Campaigns campaigns;

    @Inject
    FeatureUses uses;

    @Inject
    Scenes scenes;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @POST
    @Operation(summary = "Use a feature outside a fight; the answer asks which")
    public Happening use(@RestPath long campaignId, @RestPath long id) {
        var membership = campaigns.memberOf(viewer, campaignId);
        return scenes.read(membership, commands.once(() -> uses.start(membership, id)));
    }
}
