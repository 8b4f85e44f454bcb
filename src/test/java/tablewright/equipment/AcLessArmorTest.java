package tablewright.equipment;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.equipment.api.Catalog;
import tablewright.rules.RuleBook;
import tablewright.testing.Rule;

/** The catalog's armor, as the AC-less rules see it. */
@QuarkusTest
class AcLessArmorTest {
    @Inject
    Catalog catalog;

    @ParameterizedTest
    @CsvSource({
        "padded-armor, 1, +2", "leather-armor, 1, +2", "studded-leather-armor, 2, +2",
        "hide-armor, 2, +0", "chain-shirt, 3, +0", "scale-mail, 4, +0",
        "breastplate, 4, +0", "half-plate-armor, 5, +0", "ring-mail, 4, +0 (disadv.)",
        "chain-mail, 6, +0 (disadv.)", "splint-armor, 7, +0 (disadv.)", "plate-armor, 8, +0 (disadv.)"
    })
    @Rule({"acless.armour.light-table", "acless.armour.medium-table", "acless.armour.heavy-table"})
    void eachHasTheDrAndTheDodgingModifierOfTheDocumentsTable(String key, int reduction, String dodging) {
        var wearer = hero("Mira").wearing(catalog.armor(key).orElseThrow());
        var sheet = RuleBook.assemble(RuleBook.preset("acless").choices()).sheet(wearer.statBlock());
        assertThat(sheet.damageReduction().value()).isEqualTo(reduction);
        assertThat(sheet.mainDefense().value()).isEqualTo(dodging);
    }
}
