package tablewright.bestiary;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.equipment.api.Catalog;
import tablewright.rules.content.Protection;
import tablewright.rules.content.Shield;

/**
 * An Armor Class as a creature's file has it.
 *
 * @param armor a catalog key, or empty
 * @param natural what to call protection that the catalog does not list, or empty
 * @param shield a catalog key, or empty
 */
public record ArmorClassEntry(int total, String armor, String natural, String shield) {

    public ArmorClassEntry {
        Figures.between("total", total, 1, Figures.LARGEST_BONUS);
        natural = Figures.line("natural", natural);
    }

    Protection toProtection(Catalog catalog) {
        return new Protection(
                total,
                armor.isEmpty() ? null : Figures.fromCatalog(catalog.armor(armor), "armor", armor),
                shield.isEmpty() ? List.of() : List.of(Figures.fromCatalog(catalog.shield(shield), "shield", shield)),
                !natural.isEmpty(),
                0,
                0,
                0);
    }

    String sources(Protection protection) {
        var worn = protection.armor();
        return Stream.concat(
                        Stream.of(worn == null ? natural : worn.name()),
                        protection.shields().stream().map(Shield::name))
                .filter(source -> !source.isEmpty())
                .collect(Collectors.joining(", "))
                .toLowerCase(Locale.ROOT);
    }
}
