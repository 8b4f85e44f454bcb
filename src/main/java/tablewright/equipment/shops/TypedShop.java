package tablewright.equipment.shops;

import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;

/**
 * A shop's settings as they were typed. What is left out stays as it is.
 *
 * @param markup a percentage; a discount is negative
 * @param buyBack a percentage of list prices
 */
public record TypedShop(
        @Nullable String name,
        @Nullable String markup,
        @Nullable String buyBack,
        @Nullable Boolean open) {
    private static final int LONGEST_NAME = 80;
    private static final int DEEPEST_DISCOUNT = -90;
    private static final int HIGHEST_MARKUP = 1000;

    static String readName(@Nullable String typed) {
        return Fields.text("The shop’s name", typed, LONGEST_NAME);
    }

    void applyTo(ShopRow shop) {
        if (name != null) shop.name = readName(name);
        if (markup != null) shop.markup = percent("The markup", markup, DEEPEST_DISCOUNT, HIGHEST_MARKUP);
        if (buyBack != null) shop.buyBack = percent("The buy-back rate", buyBack, 0, 100);
        if (open != null) shop.opened = open;
    }

    private static int percent(String label, String typed, int least, int most) {
        return Fields.wholeNumber(label, typed.strip().replaceFirst("%$", ""), least, most);
    }
}
