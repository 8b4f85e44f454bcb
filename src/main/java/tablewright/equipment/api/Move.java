package tablewright.equipment.api;

import org.jspecify.annotations.Nullable;
import tablewright.rules.wealth.Coins;

/** One part of a trade. Holders go by their ids; null is the world outside, which has no end of anything. */
public sealed interface Move {
    /** The receiver gets exactly these coins. A payer that lacks them pays their value, and gets change. */
    record OfCoins(@Nullable Long from, @Nullable Long to, Coins coins) implements Move {}

    /** Pieces of a stack that {@code from} must still have. A container takes its contents along. */
    record OfItems(
            long from,
            long stackId,
            int quantity,
            @Nullable Long to,
            @Nullable Long inside) implements Move {}

    /** Pieces that nobody held before. */
    record OfNew(
            Goods goods, int quantity, long to, @Nullable Long inside) implements Move {}

    static Move of(long from, long stackId, int quantity, long to) {
        return new OfItems(from, stackId, quantity, to, null);
    }

    static Move usedUp(long from, long stackId, int quantity) {
        return new OfItems(from, stackId, quantity, null, null);
    }

    static Move created(Goods goods, int quantity, long to) {
        return new OfNew(goods, quantity, to, null);
    }
}
