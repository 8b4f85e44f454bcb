package tablewright.equipment;

import java.util.Comparator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Item;
import tablewright.platform.api.Fields;

/**
 * An item of the campaign's own, from nothing but a category or as a copy.
 *
 * @param hidden if left out, true for magic and for a copy of a hidden item
 */
public record NewItem(
        @Nullable String copyOf,
        @Nullable String category,
        @Nullable Map<String, @Nullable String> fields,
        @Nullable Boolean hidden) {
    ItemDraft start(Shelf shelf) {
        if (copyOf == null || copyOf.isBlank()) {
            return ItemDraft.blank(
                    Fields.choice(Item.Category.class, "category", category).orElse(Item.Category.GEAR));
        }
        var original = shelf.get(copyOf);
        var figures = shelf.recipes().figures(original.key()).orElseThrow();
        if (original.category() == Item.Category.PACK) figures = figures.with(Field.WEIGHT, "");
        if (original.category() == Item.Category.ARMOR && !original.needsBase() && !figures.has(Field.ARMOR_WEIGHT)) {
            return new ItemDraft(figures.with(Field.FITS, madeOn(original.key(), shelf)), true);
        }
        boolean keepsKind = !original.needsBase()
                && (figures.has(Field.BASE) || shelf.recipes().builtIn().containsKey(original.key()));
        return new ItemDraft(keepsKind ? figures.with(Field.BASE, original.baseKey()) : figures, true);
    }

    /** A family of magic armors has no figures, so a copy is made on what its first member is made on. */
    private static String madeOn(String family, Shelf shelf) {
        return shelf.recipes().builtIn().keySet().stream()
                .filter(key -> key.startsWith(family + "-"))
                .min(Comparator.naturalOrder())
                .flatMap(shelf.recipes()::figures)
                .map(member -> member.text(Field.FITS, member.text(Field.BASE)))
                .orElse(Item.Category.ARMOR.key());
    }
}
