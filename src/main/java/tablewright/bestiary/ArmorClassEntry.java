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
record ArmorClassEntry(int total, String armor, String natural, String shield) {

    Protection toProtection(Catalog catalog) {
        return new Protection(
                total,
                armor.isEmpty() ? null : catalog.armor(armor).orElseThrow(() -> notInCatalog(armor)),
                shield.isEmpty() ? List.of() : List.of(catalog.shield(shield).orElseThrow(() -> notInCatalog(shield))),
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

    static IllegalArgumentException notInCatalog(String key) {
        return new IllegalArgumentException("The equipment catalog has no " + key);
    }
}
