package tablewright.characters.building;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.characters.CharacterJson;
import tablewright.characters.Party;
import tablewright.characters.api.BuildOrder;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;

/** Building a character by defaults, for scripts and bots. */
@Path("/api/campaigns/{campaignId}/characters")
@Produces(MediaType.APPLICATION_JSON)
public class BuildApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Party party;

    @Inject
    BuildOrders orders;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Build a character with fixed hit points, and defaults for its choices")
    public CharacterJson create(@RestPath long campaignId, BuildOrder order) {
        var author = campaigns.memberOf(viewer, campaignId);
        long id = commands.once(() -> orders.create(author, order));
        return CharacterJson.of(party.controlledBy(author, id), author);
    }
}
