package tablewright.rules.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.rules.testing.Scene.STANDARD;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.RuleBook;
import tablewright.rules.dice.BadInput;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Rest;

class CountersTest {
    private static Combatant character(String classKey, int level) {
        return Party.mira(Party.built(classKey, level, 10, 10, 10, 10, 10, 16)).combatant(RuleBook.assemble(STANDARD));
    }

    @ParameterizedTest
    @CsvSource({
        "barbarian, 2, Rage, 2, LONG",
        "barbarian, 17, Rage, 6, LONG",
        "cleric, 5, Channel Divinity, 1, SHORT",
        "cleric, 18, Channel Divinity, 3, SHORT",
        "druid, 2, Wild Shape, 2, SHORT",
        "fighter, 13, Indomitable, 2, LONG",
        "monk, 9, Ki, 9, SHORT",
        "paladin, 20, Lay on Hands, 100, LONG",
        "paladin, 1, Divine Sense, 4, LONG",
        "sorcerer, 7, Sorcery Points, 7, LONG"
    })
    void eachHasItsClassTablesNumber(String classKey, int level, String name, int maximum, Rest rest) {
        assertThat(Counters.of(character(classKey, level)))
                .contains(new Counters.Counter(name, maximum, maximum, rest));
    }

    @Test
    void whatIsSpentStaysSpentInTheNextFightAndAtTheNextLevel() {
        var monk = character("monk", 5);
        Counters.spend(monk, "ki", 3);

        assertThat(Counters.left(character("monk", 6).with(monk.vitals()), "Ki"))
                .isEqualTo(3);
    }

    @Test
    void nothingIsSpentThatIsNotThere() {
        var monk = character("monk", 2);

        assertThat(Counters.spend(monk, "Ki", 3)).isFalse();
        assertThat(Counters.left(monk, "Ki")).isEqualTo(2);
        assertThatThrownBy(() -> Counters.set(monk, "Ki", 3)).hasMessage("Ki must be from 0 to 2.");
        assertThatThrownBy(() -> Counters.set(monk, "Rage", 1)).isInstanceOf(BadInput.class);
    }
}
