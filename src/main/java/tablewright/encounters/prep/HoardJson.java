package tablewright.encounters.prep;

import java.util.List;
import tablewright.encounters.loot.Hoard;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Item;
import tablewright.rules.gear.Amounts;
import tablewright.rules.wealth.Coins;

/** An encounter's prepared loot, for the DM's page and for scripts. */
public record HoardJson(Coins coins, List<HoardItem> items) {
    /** {@code key} is empty for a thing that is not in the catalog. */
    public record HoardItem(int id, String key, String name, int quantity, boolean identified) {}

    static HoardJson of(Hoard hoard, CampaignItems catalog) {
        var items = hoard.entries().stream()
                .map(it -> new HoardItem(
                        it.id(),
                        it.goods().key(),
                        name(it.goods(), catalog),
                        it.quantity(),
                        it.goods().known()))
                .toList();
        return new HoardJson(hoard.coins(), items);
    }

    private static String name(Goods goods, CampaignItems catalog) {
        if (!goods.key().isEmpty())
            return catalog.find(goods.key()).map(Item::name).orElse(goods.key());
        return goods.costCopper() == 0 ? goods.name() : goods.name() + " (" + Amounts.price(goods.costCopper()) + ")";
    }
}
