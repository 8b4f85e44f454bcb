package tablewright.equipment.shops;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.equipment.api.TypedPieces;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;

/** Shops and their stock for scripts and bots. Only the DM changes them. */
@Path("/api/campaigns/{campaignId}/shops")
@Produces(MediaType.APPLICATION_JSON)
public class ShopsApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Shops shops;

    @Inject
    Shopkeeping keeping;

    @Inject
    Stocking stocking;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** The same seed draws the same wares from the same catalog. */
    public record TypedFill(
            @Nullable String kind,
            @Nullable String wealth,
            @Nullable Long seed) {}

    @GET
    @Operation(summary = "The campaign's shops; for a player, the open ones")
    public List<ShopJson> list(@RestPath long campaignId) {
        var member = campaigns.memberOf(viewer, campaignId);
        return shops.of(member).stream().map(shop -> ShopJson.of(shop, member)).toList();
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Make a shop")
    public ShopJson create(@RestPath long campaignId, TypedShop shop) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return one(campaignId, commands.once(() -> keeping.create(dm, shop)));
    }

    @GET
    @Path("{id}")
    @Operation(summary = "A shop with its wares")
    public ShopJson one(@RestPath long campaignId, @RestPath long id) {
        var member = campaigns.memberOf(viewer, campaignId);
        return ShopJson.of(shops.read(member, id), member);
    }

    @PATCH
    @Path("{id}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Rename a shop, set its markup and buy-back rate, or open or close it")
    public ShopJson configure(@RestPath long campaignId, @RestPath long id, TypedShop shop) {
        keeping.configure(campaigns.dmOf(viewer, campaignId), id, shop);
        return one(campaignId, id);
    }

    @DELETE
    @Path("{id}")
    @Operation(summary = "Delete a shop with its stock")
    public void delete(@RestPath long campaignId, @RestPath long id) {
        keeping.delete(campaigns.dmOf(viewer, campaignId), id);
    }

    @POST
    @Path("{id}/fill")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Add random wares by kind of shop and wealth")
    public ShopJson fill(@RestPath long campaignId, @RestPath long id, TypedFill fill) {
        var dm = campaigns.dmOf(viewer, campaignId);
        commands.once(() -> stocking.fill(dm, id, Assortment.read(fill.kind(), fill.wealth(), fill.seed())));
        return one(campaignId, id);
    }

    @POST
    @Path("{id}/wares")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Stock an item; a plain one without a quantity is unlimited")
    public ShopJson.WareJson add(@RestPath long campaignId, @RestPath long id, TypedPieces pieces) {
        var dm = campaigns.dmOf(viewer, campaignId);
        long wareId = commands.once(() -> stocking.add(dm, id, pieces));
        return ShopJson.WareJson.of(shops.read(dm, id).ware(wareId), true);
    }

    @DELETE
    @Path("{id}/wares")
    @Operation(summary = "Remove every ware")
    public void clear(@RestPath long campaignId, @RestPath long id) {
        stocking.clear(campaigns.dmOf(viewer, campaignId), id);
    }

    @PATCH
    @Path("{id}/wares/{wareId}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Change a ware's stock or price, or what players see of it")
    public ShopJson change(@RestPath long campaignId, @RestPath long id, @RestPath long wareId, TypedWare ware) {
        stocking.change(campaigns.dmOf(viewer, campaignId), id, wareId, ware);
        return one(campaignId, id);
    }

    @DELETE
    @Path("{id}/wares/{wareId}")
    @Operation(summary = "Remove a ware")
    public void remove(@RestPath long campaignId, @RestPath long id, @RestPath long wareId) {
        stocking.remove(campaigns.dmOf(viewer, campaignId), id, wareId);
    }
}
