package tablewright.equipment.shops;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.ItemPreview;
import tablewright.equipment.api.Move;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.Refusal;
import tablewright.rules.wealth.Coins;

/** Buys and sells. A shop's money comes from the world outside and goes back to it, so it never runs short. */
@ApplicationScoped
@Transactional
class Till {
    @Inject
    Shops shops;

    @Inject
    Inventories inventories;

    @Inject
    Instance<ItemPreview> preview;

    /** Those whose coins the member may spend, characters first. There is always the stash. */
    List<Holder> customers(Membership member) {
        return inventories.controlledBy(member);
    }

    Inventory customer(Membership member, @Nullable Long holderId) {
        var holder = customers(member).stream()
                .filter(it -> holderId == null || it.id() == holderId)
                .findFirst()
                .orElseThrow(() -> Refusal.forbidden("You can shop only for your own characters and for the party."));
        return inventories.read(member.campaignId(), holder.id());
    }

    Deal toBuy(Membership member, Storefront store, long wareId, Order order) {
        return Deal.toBuy(store, wareId, customer(member, order.holder()), order);
    }

    Deal toSell(Membership member, Storefront store, long stackId, Order order) {
        return Deal.toSell(store, stackId, customer(member, order.holder()), order);
    }

    /** What the goods would do to the customer, if that is a character. */
    List<ItemPreview.Change> changes(Membership member, Deal deal) {
        var item = deal.look().item();
        if (item == null || preview.isUnsatisfied()) return List.of();
        return preview.get().wearers(member).stream()
                .filter(wearer -> wearer.holderId() == deal.customer().holder().id())
                .findFirst()
                .map(wearer -> preview.get().changes(member, wearer.characterId(), item))
                .orElse(List.of());
    }

    /** Answers with the line of the ledger. */
    long buy(Membership member, long shopId, long wareId, Order order) {
        inventories.lock(member.campaignId());
        var store = shops.read(member, shopId);
        var deal = toBuy(member, store, wareId, order);
        deal.check(order);
        var ware = store.ware(wareId);
        long buyer = deal.customer().holder().id();
        var moves = new ArrayList<Move>();
        moves.add(new Move.OfCoins(buyer, null, Coins.worth(deal.totalCopper())));
        if (ware.unlimited()) moves.add(new Move.OfNew(ware.goods(), deal.pieces(), buyer, order.inside()));
        else moves.addAll(ware.fromShelf(store.shop(), deal.pieces(), buyer, order.inside()));
        var receipt = inventories.trade(member, "Bought at " + store.shop().name(), moves);
        if (order.equip() && deal.position() != Stack.Position.CARRIED) {
            inventories.equip(member.campaignId(), buyer, receipt.stackIds().get(0), deal.position());
        }
        return receipt.lineId();
    }

    /** Answers with the line of the ledger. */
    long sell(Membership member, long shopId, long stackId, Order order) {
        inventories.lock(member.campaignId());
        var store = shops.read(member, shopId);
        var deal = toSell(member, store, stackId, order);
        deal.check(order);
        long seller = deal.customer().holder().id();
        var moves = List.of(
                Move.of(seller, stackId, deal.pieces(), store.shop().holderId()),
                new Move.OfCoins(null, seller, Coins.worth(deal.totalCopper())));
        return inventories
                .trade(member, "Sold at " + store.shop().name(), moves)
                .lineId();
    }
}
