package tablewright.equipment;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.equipment.api.Item;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.ArmorPiece;
import tablewright.rules.gear.GearRules;
import tablewright.rules.gear.Prices;

/** What can be made from an item under the campaign's rules. */
public record VariantOptions(
        List<Item> bases,
        List<Item> magics,
        boolean metals,
        List<Integer> pulls,
        List<DamageType> damageTypes,
        List<ArmorPiece> pieces) {

    static VariantOptions of(Shelf shelf, Item item) {
        if (item.key().contains("."))
            return new VariantOptions(List.of(), List.of(), false, List.of(), List.of(), List.of());
        var prices = shelf.recipes().prices();
        boolean pulled = prices.offers(GearRules.Craft.PULL) && item.baseKey().equals("longbow");
        boolean headed =
                prices.offers(GearRules.Craft.DAMAGE_TYPES) && item.baseKey().equals("polearm");
        boolean split = prices.offers(GearRules.Craft.PIECES) && item.armor() != null && item.piece() == null;
        return new VariantOptions(
                item.needsBase() ? shelf.basesFor(item) : List.of(),
                shelf.enchantments().stream()
                        .filter(entry -> Shelf.fits(entry.item(), item))
                        .map(Entry::item)
                        .sorted(Comparator.comparing(
                                magic -> !magic.key().matches(item.category().key() + "-\\d")))
                        .toList(),
                item.metal() == Weapon.Metal.PLAIN
                        && (item.category() == Item.Category.WEAPON || item.category() == Item.Category.AMMUNITION),
                pulled ? IntStream.rangeClosed(1, Prices.STRONGEST_PULL).boxed().toList() : List.of(),
                headed
                        ? Stream.of(DamageType.values())
                                .filter(DamageType::isPhysical)
                                .toList()
                        : List.of(),
                split ? List.of(ArmorPiece.values()) : List.of());
    }

    public boolean any() {
        return metals || !bases.isEmpty() || !magics.isEmpty() || !pieces.isEmpty();
    }
}
