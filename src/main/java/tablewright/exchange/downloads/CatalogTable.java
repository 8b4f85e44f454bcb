package tablewright.exchange.downloads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Item;
import tablewright.exchange.items.Detail;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.Amounts;
import tablewright.rules.gear.Column;

/** The items that a member can see, under headings that the import knows, and then with the house rules' figures. */
final class CatalogTable {
    private static final List<String> HEADINGS = List.of(
            "Name",
            "Category",
            "Subtype",
            "Cost (gp)",
            "Weight (lb)",
            "Bundle",
            "Rarity",
            "Damage",
            "Damage type",
            "Properties",
            "Range",
            "Armor Class",
            "Strength",
            "Stealth",
            "Description");

    private CatalogTable() {}

    static CsvFile of(CampaignItems catalog, Membership member) {
        var items = catalog.search("", member.isDm(), Integer.MAX_VALUE);
        var others = items.stream()
                .flatMap(it -> catalog.columns(it).stream())
                .filter(it -> !it.text().isEmpty())
                .map(Column::heading)
                .distinct()
                .filter(it -> Detail.headed(it).isEmpty())
                .toList();
        return new CsvFile(
                Stream.concat(HEADINGS.stream(), others.stream()).toList(),
                items.stream().map(item -> {
                    var row = row(item);
                    var figures = new HashMap<String, String>();
                    catalog.columns(item).forEach(it -> figures.put(it.heading(), it.text()));
                    others.forEach(it -> row.add(figures.getOrDefault(it, "")));
                    return row;
                }));
    }

    private static List<Object> row(Item item) {
        var row = new ArrayList<Object>(List.of(
                item.name(),
                category(item),
                item.kind(),
                CsvFile.gold(item.costCopper()),
                Amounts.exact(item.weightPounds()),
                item.bundle(),
                rarity(item.magic())));
        var weapon = item.weapon();
        row.addAll(weapon == null ? List.of("", "", "", "") : figures(weapon));
        var armor = item.armor();
        var shield = item.shield();
        if (armor != null) {
            row.addAll(List.of(
                    armor.baseArmorClass(),
                    CsvFile.unlessZero(armor.plainStrength()),
                    armor.noisy() ? "Disadvantage" : ""));
        } else {
            row.addAll(List.of(shield == null ? "" : shield.armorClassBonus(), "", ""));
        }
        row.add(item.description());
        return row;
    }

    private static String category(Item item) {
        var weapon = item.weapon();
        var armor = item.armor();
        if (weapon != null && item.category() == Item.Category.WEAPON) {
            return (weapon.martial() ? "Martial" : "Simple") + (weapon.ranged() ? " ranged" : " melee") + " weapon";
        }
        return armor == null ? item.category().label() : armor.weight().label() + " armor";
    }

    /** Price lists call every plain thing common. */
    private static String rarity(Item.@Nullable Magic magic) {
        if (magic == null) return "";
        return magic.rarity().label() + (magic.rarity() == Item.Rarity.COMMON ? " (magic)" : "");
    }

    private static List<String> figures(Weapon weapon) {
        var range = weapon.range();
        boolean harms = weapon.damage().dice().mean() > 0;
        return List.of(
                harms ? weapon.damage().dice().toString() : "",
                harms ? weapon.damage().type().key() : "",
                weapon.properties().stream()
                        .sorted()
                        .map(it -> it.key()
                                + (it == Weapon.Property.VERSATILE ? " (" + weapon.versatileDamage() + ")" : ""))
                        .collect(Collectors.joining(", ")),
                // Without the unit, a spreadsheet takes 5/15 for a date.
                range == null ? "" : range.normal() + "/" + range.maximum() + " ft.");
    }
}
