package tablewright.equipment.shops;

import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.Fields;

/**
 * A purchase or a sale as it was typed.
 *
 * @param holder who buys or sells; by default the viewer's first character
 * @param quantity in single pieces; one bundle if left out
 * @param inside the container that a purchase goes into
 * @param totalCopper the total that the customer agreed to; a deal at any other is refused
 * @param equip whether a character wears or holds one piece of a purchase at once
 */
public record Order(
        @Nullable Long holder,
        @Nullable String quantity,
        @Nullable Long inside,
        @Nullable Long totalCopper,
        boolean equip) {

    /** For a quote. */
    static Order of(@Nullable Long holder, @Nullable String quantity) {
        return new Order(holder, quantity, null, null, /* equip= */ false);
    }

    int pieces(int usual) {
        return quantity == null ? usual : Fields.wholeNumber("The quantity", quantity, 1, Stack.MOST_PIECES);
    }
}
