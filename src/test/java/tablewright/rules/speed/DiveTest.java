package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.speed.Duels.assertDefenseSpeed;
import static tablewright.rules.speed.Duels.attackerWins;
import static tablewright.rules.speed.Duels.defenderWins;
import static tablewright.rules.speed.Duels.orc;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightAmong;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Size;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class DiveTest {
    private final Figurine orc = orc();
    private final Figurine mira = hero("Mira");

    @Test
    @Rule("speed.dive.speed")
    void aDiveAddsTheWholeDexteritySave() {
        assertDefenseSpeed(mira.dexterity(16).save(Ability.DEX, 6), "dive", 6);
    }

    @Test
    @Rule("speed.dive.speed")
    void nobodyDivesFromASpellThatHasNoAttackRoll() {
        assertThat(fightUnder(SPEED, orc, mira)
                        .forcing(orc, fireball(13, "2d6"), mira)
                        .askedAfter()
                        .kind())
                .isEqualTo("Dexterity save");
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource({"E3, MEDIUM, 2", "E3, SMALL, 2", "E3, TINY, 1"})
    @Rule({"speed.dive.path", "speed.dive.success"})
    void aDiveNeedsItsWholePathClearAndEndsProneAtItsEnd(String example, Size size, int squares) {
        var walls = Set.of(new Square(1 + squares, 0), new Square(1, squares + 1));
        var scene = fightAmong(walls, SPEED, orc.at(0, 0), mira.size(size).at(1, 0));
        assertThat(scene.offeredAfter(orc.attacks(), mira.picks("dive")))
                .as(example)
                .contains("s")
                .doesNotContain("e", "w");
        scene.when(orc.attacks(), mira.picks("dive"), mira.picks("s"), defenderWins(orc, mira))
                .then(mira)
                .isUnhurt()
                .is(PRONE)
                .isAt(1, squares)
                .hasFeetLeft(30 - 5 * squares);
    }

    @Test
    @Rule("speed.dive.path")
    void aDiveNeedsTheMovementForTwiceADodge() {
        assertThat(fightUnder(SPEED, orc, mira.speed(10)).offeredAfter(orc.attacks()))
                .contains("dive");
        assertThat(fightUnder(SPEED, orc, mira.speed(5)).offeredAfter(orc.attacks()))
                .contains("dodge")
                .doesNotContain("dive");
        fightUnder(SPEED, orc, mira.size(Size.LARGE).speed(20))
                .when(orc.attacks(), mira.picks("dive"), defenderWins(orc, mira))
                .then(mira)
                .hasFeetLeft(0);
    }

    @Test
    @Rule("speed.dive.failure")
    void aFailedDiveGoesHalfWayAndIsAttackedProne() {
        fightUnder(SPEED, orc.at(0, 0), mira.at(1, 0))
                .when(
                        orc.attacks(),
                        mira.picks("dive"),
                        mira.picks("n"),
                        attackerWins(orc, mira),
                        orc.attackRoll(2, 5),
                        orc.d8(4))
                .then(mira)
                .hasLost(7)
                .is(PRONE)
                .isAt(1, -1)
                .hasFeetLeft(25);
    }

    @Test
    @Rule("speed.dive.failure")
    void aFailedDiveThatLeavesTheAttackersReachEndsTheAttack() {
        fightUnder(SPEED, orc.at(0, 0), mira.at(1, 0))
                .when(orc.attacks(), mira.picks("dive"), mira.picks("e"), attackerWins(orc, mira))
                .then(mira)
                .isUnhurt()
                .is(PRONE)
                .isAt(2, 0);
    }

    @ParameterizedTest
    @CsvSource({"TINY, 0", "LARGE, 10", "HUGE, 15"})
    @Rule("speed.dive.failure")
    void halfADiveRoundsDownToWholeSquares(Size size, int feet) {
        fightUnder(SPEED, orc, mira.size(size))
                .when(orc.attacks(), mira.picks("dive"), attackerWins(orc, mira), orc.attackRoll(1, 1))
                .then(mira)
                .is(PRONE)
                .hasFeetLeft(30 - feet);
    }
}
