package tablewright.equipment.shops;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.Refusal;

/** Finds and reads shops for those who may see them. */
@ApplicationScoped
@Transactional
class Shops {
    @Inject
    EntityManager database;

    @Inject
    Inventories inventories;

    @Inject
    Catalog catalog;

    /** By name. Players get the open ones. */
    List<Shop> of(Membership member) {
        return database
                .createQuery("from ShopRow where campaignId = :campaign order by id", ShopRow.class)
                .setParameter("campaign", member.campaignId())
                .getResultList()
                .stream()
                .filter(row -> isSeenBy(row, member))
                .map(ShopRow::value)
                .sorted(Comparator.comparing(Shop::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    boolean isThereFor(Membership member, long id) {
        return find(member, id).isPresent();
    }

    Storefront read(Membership member, long id) {
        var shop = row(member, id).value();
        var items = catalog.of(member);
        var stock = stock(shop);
        var wares = wareRows(id).stream()
                .map(row -> Ware.of(row, stock.getOrDefault(row.goods, List.of()), shop.terms(), items))
                .sorted(Comparator.comparing(ware -> ware.look().name(), String.CASE_INSENSITIVE_ORDER))
                .toList();
        return new Storefront(shop, wares, items);
    }

    /** A player is refused a closed shop exactly as one that does not exist. */
    ShopRow row(Membership member, long id) {
        return find(member, id).orElseThrow(() -> Refusal.notFound("That shop is closed, or there is no such shop."));
    }

    List<WareRow> wareRows(long shopId) {
        return database.createQuery("from WareRow where shopId = :shop order by id", WareRow.class)
                .setParameter("shop", shopId)
                .getResultList();
    }

    Map<Goods, List<Stack>> stock(Shop shop) {
        return inventories.read(shop.campaignId(), shop.holderId()).outermost().stream()
                .collect(
                        Collectors.groupingBy(stack -> stack.truth().goods(), LinkedHashMap::new, Collectors.toList()));
    }

    private Optional<ShopRow> find(Membership member, long id) {
        return Optional.ofNullable(database.find(ShopRow.class, id)).filter(row -> isSeenBy(row, member));
    }

    private static boolean isSeenBy(ShopRow row, Membership member) {
        return row.campaignId == member.campaignId() && (row.opened || member.isDm());
    }
}
