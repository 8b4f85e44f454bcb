package tablewright.rules.wealth;

import java.math.BigDecimal;
import java.math.RoundingMode;
import tablewright.rules.dice.BadInput;
import tablewright.rules.gear.Amounts;

/**
 * The price of goods that are sold {@code bundle} at a time. A deal is rounded once, on its total, and against the
 * customer, so that no run of small deals makes money.
 */
public record BundlePrice(long copper, int bundle) {
    /** What so many single pieces cost at this percentage of the list price. */
    public long toBuy(int pieces, int percent) {
        return total(pieces, percent, RoundingMode.CEILING);
    }

    /** What they fetch. */
    public long toSell(int pieces, int percent) {
        return total(pieces, percent, RoundingMode.FLOOR);
    }

    private long total(int pieces, int percent, RoundingMode rounding) {
        var total = BigDecimal.valueOf(copper)
                .multiply(BigDecimal.valueOf((long) pieces * percent))
                .divide(BigDecimal.valueOf(100L * bundle), 0, rounding);
        if (total.compareTo(BigDecimal.valueOf(Amounts.MOST_COPPER)) > 0) {
            throw new BadInput("One deal can come to at most " + Amounts.price(Amounts.MOST_COPPER) + ".");
        }
        return total.longValueExact();
    }
}
