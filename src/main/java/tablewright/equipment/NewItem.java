package tablewright.equipment;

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
        boolean keepsKind = !original.needsBase()
                && (figures.has(Field.BASE) || shelf.recipes().builtIn().containsKey(original.key()));
        return new ItemDraft(keepsKind ? figures.with(Field.BASE, original.baseKey()) : figures, true);
    }
}
