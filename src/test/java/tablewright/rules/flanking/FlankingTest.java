package tablewright.rules.flanking;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Size;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

/** Everyone has Armor Class 10, and the bandit hits at +0 for 4. */
class FlankingTest {
    private static final RuleChoices FLANKING = STANDARD.withAddOn("flanking");

    private final Figurine bandit = Figurine.monster("Bandit").attack("Club", 0, Attacks.slashing("4"));
    private final Figurine thug = Figurine.monster("Thug");
    private final Figurine mira = Figurine.hero("Mira");

    @ParameterizedTest(name = "{0} target at 5,5: from {1},{2} with an ally at {3},{4}")
    @CsvSource({
        "MEDIUM, 4, 5, 6, 5",
        "MEDIUM, 5, 6, 5, 4",
        "MEDIUM, 4, 4, 6, 6",
        "LARGE, 4, 5, 7, 6",
        "LARGE, 7, 4, 4, 7"
    })
    void oppositeSidesAndCornersGiveAdvantage(Size size, int x, int y, int allyX, int allyY) {
        var scene = fightUnder(FLANKING, bandit.at(x, y), mira.size(size).at(5, 5), thug.at(allyX, allyY))
                .when(bandit.attacks(), bandit.attackRoll(2, 10));

        scene.then(mira).hasLost(4);
        assertThat(scene.playersLog()).anyMatch(line -> line.contains("flanking"));
    }

    @ParameterizedTest(name = "{0} target at 5,5: from {1},{2} with an ally at {3},{4}")
    @CsvSource({"MEDIUM, 4, 5, 6, 6", "MEDIUM, 4, 5, 5, 4", "MEDIUM, 4, 5, 7, 5", "LARGE, 4, 5, 7, 7"})
    void otherSquaresGiveNothing(Size size, int x, int y, int allyX, int allyY) {
        assertRollsOneDie(fightUnder(FLANKING, bandit.at(x, y), mira.size(size).at(5, 5), thug.at(allyX, allyY)));
    }

    @Test
    void aLargeAllyFlanksFromAnyOfItsSquares() {
        fightUnder(
                        FLANKING,
                        bandit.at(4, 4),
                        mira.at(5, 5),
                        thug.size(Size.LARGE).at(6, 5))
                .when(bandit.attacks(), bandit.attackRoll(2, 10))
                .then(mira)
                .hasLost(4);
    }

    @Test
    void anAllyWhoIsStunnedBlindOrHiddenDoesNotFlank() {
        assertRollsOneDie(inALine(FLANKING).given(thug, Condition.STUNNED));
        assertRollsOneDie(inALine(FLANKING).given(thug, Condition.BLINDED));
        assertRollsOneDie(fightUnder(
                FLANKING, bandit.at(4, 5), mira.at(5, 5), thug.undiscovered().at(6, 5)));
    }

    @Test
    void nobodyFlanksWithNoMapOrWithoutTheAddOn() {
        assertRollsOneDie(fightUnder(FLANKING, bandit, mira, thug));
        assertRollsOneDie(inALine(STANDARD));
    }

    @Test
    void theOtherRulingAddsTwo() {
        var byBonus = FLANKING.withAlternative(FlankingRules.REWARD);

        inALine(byBonus).when(bandit.attacks(), bandit.attackRoll(8)).then(mira).hasLost(4);
        inALine(byBonus).when(bandit.attacks(), bandit.attackRoll(7)).then(mira).isUnhurt();
    }

    private Scene inALine(RuleChoices choices) {
        return fightUnder(choices, bandit.at(4, 5), mira.at(5, 5), thug.at(6, 5));
    }

    /** The script fails on a missing die. */
    private void assertRollsOneDie(Scene scene) {
        scene.when(bandit.attacks(), bandit.attackRoll(9)).then(mira).isUnhurt();
    }
}
