package tablewright.equipment.shops;

import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Stack;
import tablewright.rules.gear.Prices;
import tablewright.rules.wealth.BundlePrice;
import tablewright.rules.wealth.Terms;

/**
 * Goods as a customer sees them. Nothing in it depends on what an unidentified thing really is.
 *
 * @param list the list price; for an unidentified thing, that of the plain item that it looks like
 * @param pounds of a bundle
 * @param item null for a thing that has only a name
 */
record Look(
        String name,
        Item.Category category,
        BundlePrice list,
        BigDecimal pounds,
        @Nullable Item item) {
    private static final Look UNKNOWN =
            new Look("That item", Item.Category.GEAR, new BundlePrice(0, 1), BigDecimal.ZERO, null);

    static Look of(Stack stack, CampaignItems catalog) {
        var seen = stack.item();
        long copper = stack.identified()
                ? seen.costCopper()
                : catalog.find(seen.key()).map(Item::costCopper).orElse(0L);
        var list = new BundlePrice(copper, seen.bundle());
        if (seen.uses() > 0) list = Terms.partlyUsed(list, stack.chargesLeft(), stack.charges());
        return new Look(
                seen.name(),
                seen.category(),
                list,
                seen.weightPounds(),
                seen.key().isEmpty() ? null : seen);
    }

    /** For goods of which the shop has no stack. */
    static Look of(Goods goods, CampaignItems catalog) {
        return goods.known() ? truth(goods, catalog) : UNKNOWN;
    }

    /** For the DM's eyes, unless the goods are identified. */
    static Look truth(Goods goods, CampaignItems catalog) {
        return catalog.find(goods.key())
                .map(it -> new Look(
                        it.name(), it.category(), new BundlePrice(it.costCopper(), it.bundle()), it.weightPounds(), it))
                .orElseGet(() -> new Look(
                        goods.name(),
                        goods.costCopper() > 0 ? Item.Category.TREASURE : Item.Category.GEAR,
                        new BundlePrice(goods.costCopper(), 1),
                        goods.pounds(),
                        null));
    }

    public int bundle() {
        return list.bundle();
    }

    public String counted(int pieces) {
        return pieces == 1 ? name : String.format(Locale.US, "%,d × %s", pieces, name);
    }

    BigDecimal poundsOf(int pieces) {
        return Prices.poundsOf(pieces, pounds, bundle());
    }
}
