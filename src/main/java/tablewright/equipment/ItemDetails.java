package tablewright.equipment;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Item;

/**
 * An item's own page.
 *
 * @param related its variants, and for a variant what it is made from
 * @param changes what the DM has changed, in words; empty for a player
 * @param options null for a player
 */
public record ItemDetails(
        ItemView view,
        List<Packed> contents,
        List<ItemView> related,
        List<String> changes,
        @Nullable VariantOptions options) {
    private static final int MOST_RELATED = 40;

    public record Packed(int quantity, Item item) {}

    static ItemDetails of(Shelf shelf, Membership member, String key) {
        var entry = shelf.entryFor(member, key);
        var item = entry.item();
        var contents = item.contents().stream()
                .filter(content -> member.isDm() || shelf.isOffered(content.key()))
                .flatMap(content -> shelf.find(content.key()).map(it -> new Packed(content.quantity(), it)).stream())
                .toList();
        boolean isVariant = entry.origin() == Entry.Origin.VARIANT;
        var related = shelf
                .entries(it -> it.isListedFor(member.isDm()) && (isVariant || it.origin() == Entry.Origin.VARIANT))
                .stream()
                .filter(other -> isMadeFrom(other.item(), item) || (isVariant && isMadeFrom(item, other.item())))
                .limit(MOST_RELATED)
                .map(other -> ItemView.of(other, shelf, member))
                .toList();
        return new ItemDetails(
                ItemView.of(entry, shelf, member),
                contents,
                related,
                member.isDm() && entry.origin() != Entry.Origin.OWN ? changes(shelf.recipes(), item.key()) : List.of(),
                member.isDm() ? VariantOptions.of(shelf, item) : null);
    }

    /** The part of the body, where that is not plain from the kind of item. */
    public String worn() {
        var slot = view.item().slot();
        return slot == null || slot.compareTo(Item.Slot.HEAD) < 0 ? "" : slot.key();
    }

    private static boolean isMadeFrom(Item variant, Item part) {
        return variant.key().startsWith(part.key() + ".") || variant.key().endsWith("." + part.key());
    }

    private static List<String> changes(Recipes recipes, String key) {
        var usual = recipes.usual(key).orElseThrow();
        return recipes.edit(key).figures().values().entrySet().stream()
                .map(change -> change.getKey() == Field.DESCRIPTION || change.getKey() == Field.POWERS
                        ? change.getKey().label()
                        : change.getKey().label() + ": " + words(change.getKey(), change.getValue()) + ", in place of "
                                + words(change.getKey(), usual.text(change.getKey())))
                .toList();
    }

    private static String words(Field field, String stored) {
        if (field.input().control() == Input.Control.FLAG) return stored.isEmpty() ? "no" : "yes";
        return stored.isEmpty() ? "none" : field.show(stored);
    }
}
