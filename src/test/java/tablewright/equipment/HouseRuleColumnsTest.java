package tablewright.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.RuleBook;
import tablewright.testing.Rule;

/** The catalog's armor and shields, as the AC-less and Block rules show them. */
@QuarkusTest
class HouseRuleColumnsTest {
    @Inject
    BuiltInItems builtIn;

    private Shelf under(String preset) {
        var rules = RuleBook.preset(preset).choices();
        return new Shelf(builtIn.under(rules), Map.of(), rules);
    }

    private static Map<String, String> columns(Shelf shelf, String key) {
        return shelf.columns(shelf.get(key)).stream().collect(Collectors.toMap(it -> it.heading(), it -> it.text()));
    }

    @ParameterizedTest
    @CsvSource({
        "buckler, Tiny, +6, 'free hand, light', 3, 800",
        "shield, Tiny, +4, '', 6, 1000",
        "tower-shield, Small, +2, 'heavy, clunky', 12, 2000"
    })
    @Rule({"acless.shield.buckler", "acless.shield.wooden", "acless.shield.tower"})
    void eachAcLessShieldHasItsRowOfTheDocumentsTable(
            String key, String size, String blocking, String properties, String pounds, long copper) {
        var shelf = under("acless");
        var columns = columns(shelf, key);
        assertThat(columns).containsEntry("Size", size).containsEntry("Blocking", blocking);
        assertThat(columns.getOrDefault("Properties", "")).isEqualTo(properties);
        assertThat(shelf.get(key).weightPounds()).isEqualByComparingTo(pounds);
        assertThat(shelf.get(key).costCopper()).isEqualTo(copper);
    }

    @Test
    @Rule("block.equipment.armour-values")
    void eachArmorAndShieldHasItsBlockPoints() {
        var shelf = under("block");
        Function<String, String> points = key -> columns(shelf, key).get("Block points");
        assertThat(Stream.of(
                                "padded-armor",
                                "leather-armor",
                                "studded-leather-armor",
                                "hide-armor",
                                "chain-shirt",
                                "scale-mail",
                                "breastplate",
                                "half-plate-armor",
                                "ring-mail",
                                "chain-mail",
                                "splint-armor",
                                "plate-armor")
                        .map(points))
                .containsExactly("0", "1", "1", "1", "1", "2", "2", "2", "2", "3", "3", "4");
        assertThat(Stream.of("buckler", "shield", "pavise", "heavy-shield", "tower-shield")
                        .map(points))
                .containsExactly("1", "1", "2, heavy", "2, heavy", "2, heavy");
    }

    @Test
    void everyBuiltInWeaponHasAGroupAndAManeuver() {
        var shelf = under("all");
        assertThat(shelf.offered().stream().filter(it -> it.weapon() != null && it.magic() == null))
                .isNotEmpty()
                .allSatisfy(it -> assertThat(columns(shelf, it.key()).get("Maneuver"))
                        .as(it.key())
                        .isNotEmpty());
    }
}
