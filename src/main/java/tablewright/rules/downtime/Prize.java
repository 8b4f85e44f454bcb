package tablewright.rules.downtime;

import java.util.StringJoiner;
import tablewright.rules.wealth.Coins;

/**
 * What one outcome of an activity brings.
 *
 * @param text what happens, in the DM's words
 * @param item the name of a catalog item, any other thing, or empty
 */
public record Prize(String text, long copper, String item, int quantity) {
    public static final Prize NONE = new Prize("", 0, "", 1);

    public boolean isBlank() {
        return text.isEmpty() && copper == 0 && item.isEmpty();
    }

    /** The coins and the item in words, or nothing. */
    public String goods() {
        var goods = new StringJoiner(" and ");
        if (copper > 0) {
            goods.add(Coins.worth(copper).toString());
        }
        if (!item.isEmpty()) {
            goods.add(quantity == 1 ? item : quantity + " × " + item);
        }
        return goods.toString();
    }
}
