package tablewright.equipment.api;

import jakarta.ws.rs.core.MultivaluedMap;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.gear.Amounts;

/**
 * Something that the DM adds to a shop or to loot, as it was typed: a catalog item, or else a thing with a name.
 *
 * @param item a catalog key
 * @param value of one thing with a name, such as {@code 25 gp}
 * @param quantity in single pieces; one bundle if left out
 */
public record TypedPieces(
        @Nullable String item,
        @Nullable String name,
        @Nullable String value,
        @Nullable String weight,
        @Nullable String quantity,
        boolean unidentified) {
    private static final int LONGEST_AMOUNT = 80;

    /** From a form around the template {@code equipment/shops/picker}. */
    public static TypedPieces from(MultivaluedMap<String, String> form) {
        return new TypedPieces(
                form.getFirst("item"),
                form.getFirst("name"),
                form.getFirst("value"),
                form.getFirst("weight"),
                form.getFirst("quantity"),
                form.containsKey("unidentified"));
    }

    /** If they are unidentified, each call makes a new lot. */
    public Goods goods(CampaignItems catalog) {
        var goods = catalogItem(catalog).map(it -> Goods.of(it.key())).orElseGet(this::named);
        return unidentified ? goods.unidentified() : goods;
    }

    public int pieces(CampaignItems catalog) {
        return Fields.optionalWholeNumber("The quantity", quantity, 1, Stack.MOST_PIECES)
                .orElseGet(() -> catalogItem(catalog).map(Item::bundle).orElse(1));
    }

    private Optional<Item> catalogItem(CampaignItems catalog) {
        var key = Fields.optionalText("The item", item, Item.LONGEST_KEY);
        if (key.isEmpty()) return Optional.empty();
        var found = catalog.find(key).orElseThrow(() -> Refusal.badInput("There is no item “" + key + "”."));
        if (found.needsBase()) throw Refusal.badInput("Choose what " + found.name() + " is made on.");
        return Optional.of(found);
    }

    private Goods named() {
        var called = Fields.optionalText("The name", name, Goods.LONGEST_NAME);
        if (called.isEmpty()) throw Refusal.badInput("Choose an item of the catalog, or give the thing a name.");
        var worth = Fields.optionalText("The value", value, LONGEST_AMOUNT);
        var heft = Fields.optionalText("The weight", weight, LONGEST_AMOUNT);
        return Goods.freeText(
                called,
                heft.isEmpty() ? BigDecimal.ZERO : Amounts.pounds("The weight", heft),
                worth.isEmpty() ? 0 : Amounts.copper("The value", worth));
    }
}
