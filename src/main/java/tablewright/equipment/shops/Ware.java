package tablewright.equipment.shops;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Move;
import tablewright.equipment.api.Stack;
import tablewright.rules.gear.Amounts;
import tablewright.rules.wealth.Terms;

/**
 * One thing that a shop sells.
 *
 * @param truth for the DM's eyes only
 * @param stacks where its pieces lie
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
        Terms.Rate rate) {

    static Ware of(WareRow row, List<Stack> stacks, Terms terms, CampaignItems catalog) {
        var look = stacks.isEmpty() ? Look.of(row.goods, catalog) : Look.of(stacks.get(0), catalog);
        return new Ware(
                row.id,
                row.goods,
                look,
                Look.truth(row.goods, catalog),
                stacks,
                row.unlimited,
                Objects.requireNonNullElse(row.hidden, isSecret(row.goods, catalog)),
                row.priceCopper,
                terms.asking(look.list(), row.priceCopper));
    }

    /** Whether the catalog keeps it from players. What is unidentified shows only its look-alike, whatever it is. */
    static boolean isSecret(Goods goods, CampaignItems catalog) {
        return goods.known() && !goods.key().isEmpty() && !catalog.isNoSecret(goods.key());
    }

    /** Why players do not see it; empty if they do. */
    public String withheld() {
        if (hidden) return "Hidden";
        return isPriced() ? "" : "Needs a price";
    }

    public boolean isPriced() {
        return ownPrice != null || (goods.known() && look.list().copper() > 0);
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
        return withheld().isEmpty() && !isSoldOut();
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
