package tablewright.bestiary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.bestiary.api.Bestiary;
import tablewright.bestiary.api.Creature;
import tablewright.rules.dice.BadInput;
import tablewright.testing.Group;

@QuarkusTest
class CreatureSearchTest {
    @Inject
    Bestiary bestiary;

    @ParameterizedTest
    @CsvSource({
        "gob, goblin",
        "'  GOBLINS ', goblin",
        "wolves, wolf",
        "harpies, harpy",
        "dragon red adult, adult-red-dragon",
        "yo bl dr, young-black-dragon",
        "will o wisp, will-o-wisp",
        "direwolf, dire-wolf",
        "fire-giant, fire-giant",
        "vampire, vampire",
        "undead cr 21, lich"
    })
    void theBestMatchComesFirst(String typed, String key) {
        assertThat(search(typed).get(0).key()).isEqualTo(key);
    }

    @Test
    void everyCreatureIsTheFirstMatchForItsOwnName() {
        assertThat(search(""))
                .allSatisfy(creature ->
                        assertThat(search(creature.name()).get(0).key()).isEqualTo(creature.key()));
    }

    @Test
    void aNameRanksAboveAType() {
        assertThat(search("goblin")).extracting(Creature::key).containsExactly("goblin", "hobgoblin", "bugbear");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cr 1/4", "CR1/4", "cr: ¼", "1 / 4", "challenge 0.25", "cr .25"})
    void aChallengeAsPeopleTypeIt(String typed) {
        assertThat(search(typed))
                .isEqualTo(search("").stream()
                        .filter(it -> it.challenge().equals("1/4"))
                        .toList())
                .isNotEmpty();
    }

    @Test
    void aRangeOfChallengesWithAType() {
        assertThat(search("cr 1/2–2 ooze"))
                .extracting(Creature::key)
                .containsExactly("gray-ooze", "gelatinous-cube", "ochre-jelly");
    }

    @Test
    void everyWordMustFit() {
        assertThat(search("goblin dragon")).isEmpty();
    }

    @Test
    void stopsAtTheLimit() {
        assertThat(bestiary.search(Group.untouched(), "", 2))
                .extracting(Creature::key)
                .containsExactly("aboleth", "acolyte");
    }

    @Test
    void refusesAnOverlongQuery() {
        assertThatThrownBy(() -> search("a".repeat(201)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("200");
    }

    private List<Creature> search(String typed) {
        return bestiary.search(Group.untouched(), typed, Integer.MAX_VALUE);
    }
}
