package tablewright.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.STANDARD;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.choices.Preset;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.dice.BadInput;

class RuleBookTest {
    @Test
    void everyPresetAssemblesAndIsKnownByItsChoices() {
        assertThat(RuleBook.presets())
                .extracting(Preset::key)
                .contains("standard", "speed", "revised", "acless", "block", "individual-speed", "all");
        assertThat(RuleBook.presets()).allSatisfy(preset -> {
            assertThat(RuleBook.clashes(preset.choices())).isEmpty();
            assertThat(RuleBook.describe(preset.choices())).isEqualTo(preset.name());
        });
        assertThat(RuleBook.describe(SPEED.with(Topic.CRITICALS, "revised"))).isEqualTo("A mix of house rules");
    }

    @Test
    void aPresetTakesEveryOptionOfItsDocument() {
        assertThat(STANDARD.options()).isEmpty();
        assertThat(SPEED.options().values()).containsOnly("speed");
        assertThat(SPEED.options()).containsKeys("defense", "armor", "shields");
        var individual = RuleBook.preset("individual-speed").choices();
        assertThat(individual).isEqualTo(new RuleChoices(Map.of("walking-speed", "dex")).withAddOn("monster-speed"));
    }

    @Test
    void allTakesTheSpeedVariantsDefensesInsideRevisedAndEveryAddOn() {
        var all = RuleBook.preset("all").choices();
        assertThat(RuleBook.addOns().stream()
                        .map(it -> it.key())
                        .filter(key -> !all.addOns().contains(key)))
                .containsExactly("flanking");
        assertThat(all.options())
                .containsAllEntriesOf(Map.of(
                        "defense",
                        "speed",
                        "armor",
                        "speed",
                        "shields",
                        "speed",
                        "walking-speed",
                        "dex",
                        "turns",
                        "revised",
                        "saves",
                        "revised",
                        "dying",
                        "revised",
                        "maneuvers",
                        "revised"));
    }

    @Test
    void everyTopicOffersPlainRulesFirst() {
        assertThat(RuleBook.topics())
                .allSatisfy(topic ->
                        assertThat(RuleBook.options(topic).get(0).key()).isEqualTo("5e"));
        assertThat(RuleBook.topics())
                .allSatisfy(topic -> assertThat(RuleBook.options(topic)).hasSizeGreaterThan(1));
    }

    @ParameterizedTest
    @CsvSource({
        "5e, 5e, 5e, 0", "5e, revised, 5e, 0", "5e, speed, 5e, 1", "5e, 5e, speed, 1", "5e, revised, speed, 1",
                "5e, speed, speed, 2",
        "speed, speed, speed, 0", "speed, 5e, speed, 1", "speed, revised, speed, 1", "speed, speed, 5e, 1",
                "speed, 5e, 5e, 2", "speed, revised, 5e, 2"
    })
    void armorAndShieldsMustSuitTheDefense(String defense, String armor, String shields, int clashes) {
        assertThat(RuleBook.clashes(new RuleChoices(Map.of("defense", defense, "armor", armor, "shields", shields))))
                .hasSize(clashes);
    }

    @Test
    void aClashIsRefusedWithItsReason() {
        assertThatThrownBy(() -> RuleBook.assemble(SPEED.with(Topic.ARMOR, "revised")))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("Armor (5E Revised)", "Defense (Speed Variant)", "Armor Class");
    }

    @Test
    void whatDoesNotExistIsRefusedByName() {
        assertThat(RuleBook.preset(" Speed ").choices()).isEqualTo(SPEED);
        assertThatThrownBy(() -> RuleBook.preset("turbo"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("\"turbo\"", "standard, speed");
        assertThatThrownBy(() -> RuleBook.assemble(STANDARD.with(Topic.TURNS, "speed")))
                .isInstanceOf(BadInput.class)
                .hasMessage("Turn structure has no option \"speed\".");
    }
}
