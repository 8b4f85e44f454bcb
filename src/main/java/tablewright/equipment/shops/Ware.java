package tablewright.equipment.shops;

import tablewright.rules.gear.Amounts;
import java.util.ArrayList;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Goods;
import java.util.List;
import tablewright.equipment.api.Move;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Stack;
import tablewright.rules.wealth.Terms;

/**
 * One thing that a shop sells.
 *
 * @param truth for the DM's eyes only
 * @param stacks where its pieces lie
 * @param withheld why players do not see it; empty if they do
 */
record Ware(
        long id,
        Goods goods,
        Look look,
        Look truth,
        List<Stack> stacks,
        boolean unlimited,
        boolean hidden,
        @Nullable Long ownPrice,
        Terms.Rate rate,
        String withheld) {

    static Ware of(WareRow row, List<Stack> stacks, Terms terms, CampaignItems catalog) {
        var look = stacks.isEmpty() ? Look.of(row.goods, catalog) : Look.of(stacks.get(0), catalog);
        return new Ware(
                row.id,
                row.goods,
                look,
                Look.truth(row.goods, catalog),
                stacks,
                row.unlimited,
                row.hidden,
                row.priceCopper,
                terms.asking(look.list(), row.priceCopper),
                withheld(row, look, catalog));
    }

    private static String withheld(WareRow row, Look look, CampaignItems catalog) {
        var goods = row.goods;
        if (row.hidden) return "Hidden";
        if (goods.known() && !goods.key().isEmpty() && !catalog.isOffered(goods.key())) return "Hidden in the catalog";
        return isPriced(row.priceCopper, goods, look) ? "" : "Needs a price";
    }

    private static boolean isPriced(@Nullable Long ownPrice, Goods goods, Look look) {
        return ownPrice != null || (goods.known() && look.list().copper() > 0);
    }

    public boolean isPriced() {
        return isPriced(ownPrice, goods, look);
    }

    /** The pieces on the shelf, which an unlimited ware does not need. */
    public int count() {
        return stacks.stream().mapToInt(Stack::quantity).sum();
    }

    /** The most pieces that one deal can have. */
    int available() {
        return unlimited ? Stack.MOST_PIECES : count();
    }

    public boolean isSoldOut() {
        return available() == 0;
    }

    boolean isOnSale() {
        return withheld.isEmpty() && !isSoldOut();
    }

    /** For a bundle. */
    long priceCopper() {
        return rate.toBuy(look.bundle());
    }

    public String price() {
        return Amounts.price(priceCopper());
    }

    public String ownPriceText() {
        return ownPrice == null ? "" : Amounts.price(ownPrice);
    }

    public String listPrice() {
        return Amounts.price(truth.list().copper());
    }

    /** The moves that take so many pieces off the shelf, to a customer or with null to nobody. */
    List<Move> fromShelf(Shop shop, int pieces, @Nullable Long to, @Nullable Long inside) {
        var moves = new ArrayList<Move>();
        int owed = pieces;
        for (var stack : stacks) {
            int taken = Math.min(owed, stack.quantity());
            if (taken > 0) moves.add(new Move.OfItems(shop.holderId(), stack.id(), taken, to, inside));
            owed -= taken;
        }
        return moves;
    }
}
