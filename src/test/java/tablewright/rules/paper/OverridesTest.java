package tablewright.rules.paper;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.rules.RuleBook;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;
import tablewright.rules.sheet.Overrides;

class OverridesTest {
    private static final int SET = 17;
    private static final Armory NO_GEAR = new Armory() {
        @Override
        public Weapon weapon(String key) {
            throw new AssertionError(key);
        }

        @Override
        public Armor armor(String key) {
            throw new AssertionError(key);
        }

        @Override
        public Shield shield(String key) {
            throw new AssertionError(key);
        }
    };

    private static ExplainedSheet sheet(String preset, Map<String, String> picks) {
        var facts = Paper.fighter()
                .attacking(Paper.spell("Fire Bolt", null))
                .facts()
                .withPicks(picks);
        return new PaperSheet(facts, NO_GEAR, it -> it)
                .under(RuleBook.assemble(RuleBook.preset(preset).choices()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "speed", "revised", "acless", "block", "all"})
    void everyNumberThatOffersItShowsWhatItWasSetTo(String preset) {
        var keys = sheet(preset, Map.of()).entries().stream()
                .map(Entry::key)
                .filter(it -> !it.isEmpty())
                .toList();

        assertThat(keys).hasSizeGreaterThan(35).doesNotHaveDuplicates().allSatisfy(key -> {
            var entry = sheet(preset, Overrides.with(Map.of(), key, OptionalInt.of(SET)))
                    .entry(key)
                    .orElseThrow();
            assertThat(entry.value()).as(key).containsPattern("(^|\\+)" + SET + "\\b");
            assertThat(entry.overridden()).as(key).isTrue();
        });
    }

    @Test
    void anArmorClassThatWasSetIsNoAccuracyCheck() {
        var picks = Overrides.with(Map.of(), "ac", OptionalInt.of(SET));

        assertThat(sheet("standard", picks).defenses().get(0).explanation())
                .isEqualTo("10 base + 1 DEX + 6 set by hand");
        assertThat(sheet("speed", picks).figures().toBeat().value()).isEqualTo(10);
    }
}
