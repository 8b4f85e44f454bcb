package tablewright.equipment.shops;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.equipment.api.ItemPreview;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;

/** Buying and selling for scripts and bots. A GET prices a deal, and a POST to the same address makes it. */
@Path("/api/campaigns/{campaignId}/shops")
@Produces(MediaType.APPLICATION_JSON)
public class CounterApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Shops shops;

    @Inject
    Till till;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /**
     * The price of a deal.
     *
     * @param obstacle why it cannot be made; empty if it can
     * @param changes what a purchase would do to a character
     */
    public record Quote(
            long holder,
            String name,
            int quantity,
            long totalCopper,
            String obstacle,
            List<ItemPreview.Change> changes) {
        static Quote of(Deal deal, List<ItemPreview.Change> changes) {
            return new Quote(
                    deal.customer().holder().id(),
                    deal.look().name(),
                    deal.pieces(),
                    deal.totalCopper(),
                    deal.obstacle(),
                    changes);
        }
    }

    public record Bid(long stack, String name, int quantity, long totalCopper) {}

    public record DealMade(long ledgerLine) {}

    @GET
    @Path("{id}/buy/{wareId}")
    @Operation(summary = "What a ware would cost, and what it would do to a character")
    public Quote toBuy(
            @RestPath long campaignId,
            @RestPath long id,
            @RestPath long wareId,
            @RestQuery @Nullable Long holder,
            @RestQuery @Nullable String quantity) {
        var member = campaigns.memberOf(viewer, campaignId);
        var deal = till.toBuy(member, shops.read(member, id), wareId, Order.of(holder, quantity));
        return Quote.of(deal, till.changes(member, deal));
    }

    @POST
    @Path("{id}/buy/{wareId}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Buy a ware at the total that was quoted")
    public DealMade buy(@RestPath long campaignId, @RestPath long id, @RestPath long wareId, Order order) {
        var member = campaigns.memberOf(viewer, campaignId);
        return new DealMade(commands.once(() -> till.buy(member, id, wareId, order)));
    }

    @GET
    @Path("{id}/sell")
    @Operation(summary = "What the shop would pay for each thing that a holder has")
    public List<Bid> bids(@RestPath long campaignId, @RestPath long id, @RestQuery @Nullable Long holder) {
        var member = campaigns.memberOf(viewer, campaignId);
        return shops.read(member, id).offers(till.customer(member, holder)).stream()
                .map(it -> new Bid(it.stack().id(), it.look().name(), it.pieces(), it.copper()))
                .toList();
    }

    @GET
    @Path("{id}/sell/{stackId}")
    @Operation(summary = "What the shop would pay for pieces of a stack")
    public Quote toSell(
            @RestPath long campaignId,
            @RestPath long id,
            @RestPath long stackId,
            @RestQuery @Nullable Long holder,
            @RestQuery @Nullable String quantity) {
        var member = campaigns.memberOf(viewer, campaignId);
        return Quote.of(till.toSell(member, shops.read(member, id), stackId, Order.of(holder, quantity)), List.of());
    }

    @POST
    @Path("{id}/sell/{stackId}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Sell pieces of a stack at the total that was quoted")
    public DealMade sell(@RestPath long campaignId, @RestPath long id, @RestPath long stackId, Order order) {
        var member = campaigns.memberOf(viewer, campaignId);
        return new DealMade(commands.once(() -> till.sell(member, id, stackId, order)));
    }
}
