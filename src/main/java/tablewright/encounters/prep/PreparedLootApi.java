package tablewright.encounters.prep;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.equipment.api.TypedPieces;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;

/** An encounter's prepared loot for scripts and bots. Every call is for the DM only. */
@Path("/api/campaigns/{campaignId}/encounters")
@Produces(MediaType.APPLICATION_JSON)
public class PreparedLootApi {
    @Inject
    Campaigns campaigns;

    @Inject
    PreparedLoot loot;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    public record TypedCoins(@Nullable String coins) {}

    public record HandedOut(long lootId) {}

    @GET
    @Path("{id}/loot")
    @Operation(summary = "An encounter's prepared loot")
    public HoardJson read(@RestPath long campaignId, @RestPath long id) {
        return loot.read(campaigns.dmOf(viewer, campaignId), id);
    }

    @POST
    @Path("{id}/loot/coins")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Set the coins of an encounter's loot")
    public HoardJson setCoins(@RestPath long campaignId, @RestPath long id, TypedCoins typed) {
        loot.setCoins(campaigns.dmOf(viewer, campaignId), id, typed.coins());
        return read(campaignId, id);
    }

    @POST
    @Path("{id}/loot")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Add an item to an encounter's loot")
    public HoardJson add(@RestPath long campaignId, @RestPath long id, TypedPieces pieces) {
        var dm = campaigns.dmOf(viewer, campaignId);
        commands.once(() -> loot.add(dm, id, pieces));
        return loot.read(dm, id);
    }

    @POST
    @Path("{id}/loot/{entryId}/remove")
    @Operation(summary = "Remove an item from an encounter's loot")
    public HoardJson remove(@RestPath long campaignId, @RestPath long id, @RestPath int entryId) {
        loot.remove(campaigns.dmOf(viewer, campaignId), id, entryId);
        return read(campaignId, id);
    }

    @POST
    @Path("{id}/loot/hand-out")
    @Operation(summary = "Make a hidden pile of an encounter's loot, without a fight")
    public HandedOut handOut(@RestPath long campaignId, @RestPath long id) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return new HandedOut(commands.once(() -> loot.handOut(dm, id)));
    }
}
