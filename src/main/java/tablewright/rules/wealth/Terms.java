package tablewright.rules.wealth;

import org.jspecify.annotations.Nullable;
import tablewright.rules.gear.Amounts;

/**
 * How a shop deals.
 *
 * @param markup the percentage that it adds to list prices; a discount is negative
 * @param buyBack the percentage of the list price that it pays for used goods; with 0 it buys nothing
 */
public record Terms(int markup, int buyBack) {
    private static final int IN_FULL = 100;

    /** A price before rounding, so that a deal of any size is rounded only once. */
    public record Rate(BundlePrice price, int percent) {
        public long toBuy(int pieces) {
            return price.toBuy(pieces, percent);
        }

        /** The most pieces, up to a limit, that cost no more than so many do. */
        public int mostForThePriceOf(int pieces, int limit) {
            long total = toBuy(pieces);
            int most = pieces;
            while (total > 0 && most < Math.min(limit, pieces + price.bundle()) && toBuy(most + 1) == total) most++;
            return most;
        }
    }

    /** A shop's own price is final: no markup is added to it. */
    public Rate asking(BundlePrice list, @Nullable Long ownCopper) {
        if (ownCopper != null) return new Rate(new BundlePrice(ownCopper, list.bundle()), IN_FULL);
        // A bundle must stay within what one deal can come to, or its price could not be shown.
        long highest = Amounts.MOST_COPPER * IN_FULL / Math.max(1, list.copper());
        return new Rate(list, (int) Math.min(IN_FULL + markup, highest));
    }

    /**
     * What the shop pays. Treasure keeps its full value. It never pays more than it asks, or buying and selling the same
     * thing would make money.
     */
    public long bid(BundlePrice list, boolean treasure, Rate asking, int pieces) {
        if (buyBack == 0) return 0;
        return Math.min(
                list.toSell(pieces, treasure ? IN_FULL : buyBack),
                asking.price().toSell(pieces, asking.percent()));
    }

    /** The list price of a kit that has only some of its uses left. */
    public static BundlePrice partlyUsed(BundlePrice list, int usesLeft, int uses) {
        return new BundlePrice(list.copper() * usesLeft / uses, list.bundle());
    }
}
