package tablewright.equipment.inventory;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Viewer;

/** Inventories and the ledger for scripts and bots. */
@Path("/api/campaigns/{campaignId}/inventories")
@Produces(MediaType.APPLICATION_JSON)
public class InventoryApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Views views;

    @Inject
    Orders orders;

    @Inject
    Holders holders;

    @Inject
    Ledger ledger;

    @Inject
    Viewer viewer;

    /** {@code stack} is where the pieces now are, if they stayed with the holder. */
    public record Handled(@Nullable Long stack, List<String> told, InventoryView inventory) {}

    public record Receiver(long id, String kind, String name) {}

    @GET
    @Operation(summary = "Every inventory that the caller can open, but those of shops and loot")
    public List<InventoryView> list(@RestPath long campaignId) {
        return views.all(campaigns.memberOf(viewer, campaignId));
    }

    @GET
    @Path("receivers")
    @Operation(summary = "Those to whom the caller can give coins and items")
    public List<Receiver> receivers(@RestPath long campaignId) {
        return holders.reach(campaigns.memberOf(viewer, campaignId)).known().stream()
                .map(it -> new Receiver(it.id(), it.kind().key(), it.name()))
                .toList();
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Add a mount, a cart or an NPC (DM only)")
    public InventoryView open(@RestPath long campaignId, Order order) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return views.one(dm, orders.open(dm, order));
    }

    @GET
    @Path("{id}")
    @Operation(summary = "One holder's coins and items")
    public InventoryView get(@RestPath long campaignId, @RestPath long id) {
        return views.one(campaigns.memberOf(viewer, campaignId), id);
    }

    @PUT
    @Path("{id}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Set the name, item and sharing of a mount, a cart or an NPC (DM only)")
    public InventoryView edit(@RestPath long campaignId, @RestPath long id, Order order) {
        var dm = campaigns.dmOf(viewer, campaignId);
        orders.edit(dm, id, order);
        return views.one(dm, id);
    }

    @DELETE
    @Path("{id}")
    @Operation(summary = "Remove a mount, a cart or an NPC that has nothing left (DM only)")
    public void remove(@RestPath long campaignId, @RestPath long id) {
        orders.remove(campaigns.dmOf(viewer, campaignId), id);
    }

    @POST
    @Path("{id}/commands")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Equip, stow, split, give, use, drop, pay and the like")
    public Handled handle(@RestPath long campaignId, @RestPath long id, Order order) {
        var member = campaigns.memberOf(viewer, campaignId);
        var outcome = orders.handle(member, id, order);
        return new Handled(outcome.stackId() == 0 ? null : outcome.stackId(), outcome.told(), views.one(member, id));
    }

    @POST
    @Path("bulk")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Give, take, move or identify for many holders or stacks at once (DM only)")
    public List<InventoryView> bulk(@RestPath long campaignId, Order order) {
        var dm = campaigns.dmOf(viewer, campaignId);
        orders.bulk(dm, order);
        return views.all(dm);
    }

    @GET
    @Path("ledger")
    @Operation(summary = "The ledger, newest first and 50 lines a page")
    public Ledger.Lines ledger(
            @RestPath long campaignId, @RestQuery @Nullable Long holder, @RestQuery @Nullable String page) {
        return ledger.read(campaigns.memberOf(viewer, campaignId), holder, page);
    }

    @POST
    @Path("ledger/{line}/reverse")
    @Operation(summary = "Reverse one line, or learn which later line depends on it (DM only)")
    public Map<String, Long> reverse(@RestPath long campaignId, @RestPath long line) {
        return Map.of("id", orders.reverse(campaigns.dmOf(viewer, campaignId), line));
    }
}
