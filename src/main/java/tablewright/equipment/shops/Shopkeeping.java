package tablewright.equipment.shops;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.stream.Collectors;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.HolderChanged;
import tablewright.equipment.api.Inventories;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;

/** Makes, changes and removes shops. It tells players only of those that are open. */
@ApplicationScoped
@Transactional
class Shopkeeping {
    private static final int MOST_SHOPS = 500;

    @Inject
    EntityManager database;

    @Inject
    Shops shops;

    @Inject
    Inventories inventories;

    @Inject
    LiveUpdates live;

    /** Answers with its id. */
    long create(Membership dm, TypedShop typed) {
        inventories.lock(dm.campaignId());
        if (shops.of(dm).size() >= MOST_SHOPS) {
            throw Refusal.conflict("A campaign can have at most " + MOST_SHOPS + " shops. Delete an old one first.");
        }
        var shop = new ShopRow();
        shop.campaignId = dm.campaignId();
        shop.name = TypedShop.readName(typed.name());
        typed.applyTo(shop);
        shop.holderId = inventories.open(dm.campaignId(), Holder.Kind.SHOP, shop.name);
        database.persist(shop);
        announce(shop.value());
        return shop.id;
    }

    void configure(Membership dm, long id, TypedShop typed) {
        inventories.lock(dm.campaignId());
        var shop = shops.row(dm, id);
        var before = shop.value();
        typed.applyTo(shop);
        inventories.rename(dm.campaignId(), shop.holderId, shop.name);
        announce(before.open() ? before : shop.value());
    }

    void delete(Membership dm, long id) {
        inventories.lock(dm.campaignId());
        var shop = shops.row(dm, id);
        announce(shop.value());
        shops.wareRows(id).forEach(database::remove);
        database.remove(shop);
        inventories.close(dm.campaignId(), shop.holderId);
    }

    /** Whatever reaches a shop's holder, by a sale or by a reversal in the ledger, gets a line of the price list. */
    void listArrivals(@Observes HolderChanged change) {
        if (change.kind() != Holder.Kind.SHOP) return;
        var found = database.createQuery("from ShopRow where holderId = :holder", ShopRow.class)
                .setParameter("holder", change.holderId())
                .getResultList();
        for (var row : found) {
            var listed = shops.wareRows(row.id).stream().map(ware -> ware.goods).collect(Collectors.toSet());
            shops.stock(row.value()).keySet().stream()
                    .filter(goods -> !listed.contains(goods))
                    .forEach(goods -> list(row.id, goods));
            announce(row.value());
        }
    }

    WareRow list(long shopId, Goods goods) {
        var ware = new WareRow();
        ware.shopId = shopId;
        ware.goods = goods;
        database.persist(ware);
        return ware;
    }

    void announce(Shop shop) {
        if (shop.open()) live.bump(Campaigns.channel(shop.campaignId()));
    }
}
