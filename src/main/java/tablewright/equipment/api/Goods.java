package tablewright.equipment.api;

import java.math.BigDecimal;
import java.util.UUID;
import tablewright.rules.gear.Amounts;

/**
 * What the pieces of a stack are, wherever they lie.
 *
 * @param key of the catalog's item, or empty for free text
 * @param name of free text; for a catalog item, what it is called instead of its own name, or empty
 * @param pounds of one piece of free text
 * @param costCopper of one piece of free text
 * @param spent charges or uses that are gone from each piece
 * @param lot empty once it is identified. Unidentified pieces stack only within one lot, so stacking tells nothing.
 */
public record Goods(String key, String name, BigDecimal pounds, long costCopper, int spent, String lot) {
    public static final int LONGEST_NAME = 100;

    public Goods {
        pounds = Amounts.exact(pounds);
    }

    public static Goods of(String key) {
        return new Goods(key, "", BigDecimal.ZERO, 0, 0, "");
    }

    public static Goods freeText(String name, BigDecimal pounds, long costCopper) {
        return new Goods("", name, pounds, costCopper, 0, "");
    }

    public boolean known() {
        return lot.isEmpty();
    }

    public Goods unidentified() {
        return new Goods(key, name, pounds, costCopper, spent, UUID.randomUUID().toString());
    }

    public Goods identified() {
        return new Goods(key, name, pounds, costCopper, spent, "");
    }

    public Goods named(String other) {
        return new Goods(key, other, pounds, costCopper, spent, lot);
    }

    public Goods withSpent(int other) {
        return new Goods(key, name, pounds, costCopper, other, lot);
    }
}
