package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.BLINDED;
import static tablewright.rules.content.Condition.INVISIBLE;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.Skill.ACROBATICS;
import static tablewright.rules.speed.Duels.assertDefenseSpeed;
import static tablewright.rules.speed.Duels.attackerWins;
import static tablewright.rules.speed.Duels.defenderWins;
import static tablewright.rules.speed.Duels.orc;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightAmong;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Size;
import tablewright.rules.fight.deeds.Reactions;
import tablewright.rules.fight.effects.Hiding;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class DodgeTest {
    private final Figurine orc = orc();
    private final Figurine mira = hero("Mira");

    @Test
    @Rule("speed.dodge.speed")
    void aDodgeAddsTheWholeDexteritySave() {
        assertDefenseSpeed(hero("Mira").dexterity(14), "dodge", 2);
        assertDefenseSpeed(hero("Mira").dexterity(16).save(Ability.DEX, 5), "dodge", 5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Longsword", "Longbow", "Fire Bolt", "Shock"})
    @Rule({"speed.dodge.speed", "speed.dive.speed"})
    void anyAttackCanBeDodgedOrDivedFrom(String attack) {
        orc.wielding(LONGBOW).rangedSpell("Fire Bolt", 5, fire("1d10")).touchSpell("Shock", 5, fire("1d8"));
        assertThat(fightUnder(SPEED, orc, mira).offeredAfter(orc.picks(attack)))
                .contains("dodge", "dive", "dodge-in-place");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"E1, 30, 15", "E2, 25, 10"})
    @Rule("speed.dodge.movement")
    void whatIsLeftAfterMovingPaysForDodges(String example, int speed, int left) {
        var scene =
                fightUnder(SPEED, mira.speed(speed), orc.attacksPerAction(4)).when(mira.moves(15), mira.endsTurn());
        for (int feet = left; feet > 0; feet -= 5) {
            scene.then(mira).hasFeetLeft(feet);
            scene.when(dodged(10, 20));
        }
        assertThat(scene.offeredAfter(orc.attacks()))
                .as(example)
                .contains("dodge-in-place")
                .doesNotContain("dodge", "dive");
        scene.when(orc.endsTurn()).untilAsked().then(mira).hasFeetLeft(speed);
    }

    @ParameterizedTest
    @CsvSource({"TINY, 5", "SMALL, 5", "MEDIUM, 5", "LARGE, 10", "HUGE, 15", "GARGANTUAN, 20"})
    @Rule("speed.dodge.movement")
    void aDodgeCostsTheWidthOfTheDodgersSpace(Size size, int feet) {
        fightUnder(SPEED, orc, mira.size(size)).when(dodged(10, 20)).then(mira).hasFeetLeft(30 - feet);
    }

    @Test
    @Rule("speed.dodge.movement")
    void aDodgeProvokesNoOpportunityAttack() {
        var scene = fightUnder(SPEED, orc, mira).when(dodged(10, 20));
        assertThat(Reactions.open(scene.the(orc), scene.fight())).isEmpty();
    }

    @Test
    @Rule({"speed.dodge.destination", "speed.dodge.success"})
    void theDodgerNamesAFreeSpaceBeforeTheDiceAndEndsThere() {
        var scene = fightAmong(Set.of(new Square(1, 1)), SPEED, orc.at(0, 0), mira.at(1, 0));
        assertThat(scene.offeredAfter(orc.attacks(), mira.picks("dodge")))
                .containsExactlyInAnyOrder("n", "ne", "e", "nw");
        scene.when(
                        orc.attacks(),
                        mira.picks("dodge"),
                        mira.picks("ne"),
                        defenderWins(orc, mira),
                        orc.attackRoll(10),
                        mira.check(ACROBATICS, 20))
                .then(mira)
                .isAt(2, -1)
                .isUnhurt()
                .isNot(PRONE);
    }

    @Test
    @Rule("speed.dodge.destination")
    void aLargeDodgerNeedsAWholeSpaceOfItsOwnSize() {
        var scene = fightAmong(
                Set.of(new Square(4, 1)),
                SPEED,
                orc.at(0, 0),
                mira.size(Size.LARGE).at(1, 0));
        assertThat(scene.offeredAfter(orc.attacks(), mira.picks("dodge")))
                .contains("n", "s")
                .doesNotContain("e", "w");
        scene.when(
                        orc.attacks(),
                        mira.picks("dodge"),
                        mira.picks("s"),
                        defenderWins(orc, mira),
                        orc.attackRoll(10),
                        mira.check(ACROBATICS, 20))
                .then(mira)
                .isAt(1, 2);
    }

    @Test
    @Rule({"speed.dodge.in-place", "speed.dodge.destination"})
    void aDodgeInPlaceIsFreeAndEndsProneWithNoCheck() {
        fightUnder(SPEED, orc.at(0, 0), mira.at(1, 0))
                .when(
                        orc.attacks(),
                        mira.picks("dodge-in-place"),
                        orc.speedRoll(10),
                        mira.speedRoll(16, 19),
                        mira.keepsTheWin())
                .then(mira)
                .isUnhurt()
                .is(PRONE)
                .isAt(1, 0)
                .hasFeetLeft(30);
    }

    @Test
    @Rule("speed.dodge.in-place")
    void aDodgeInPlaceNeedsNoMovementKeepsTheLowerDieAndFailsStanding() {
        fightUnder(SPEED, mira, orc)
                .when(mira.moves(30), mira.endsTurn())
                .when(
                        orc.attacks(),
                        mira.picks("dodge-in-place"),
                        orc.speedRoll(10),
                        mira.speedRoll(20, 14),
                        orc.attackRoll(10),
                        orc.d8(1))
                .then(mira)
                .hasLost(4)
                .isNot(PRONE);
    }

    @Test
    @Rule("speed.dodge.in-place")
    void theProneCanOnlyDodgeInPlace() {
        assertThat(fightUnder(SPEED, orc, mira).given(mira, PRONE).offeredAfter(orc.attacks()))
                .contains("dodge-in-place")
                .doesNotContain("dodge", "dive");
    }

    @Test
    @Rule("speed.dodge.unperceived")
    void whatIsNotPerceivedIsNotDodged() {
        var undefended = Cue.all(orc.attacks(), orc.attackRoll(2, 10), orc.d8(1));
        fightUnder(SPEED, orc, mira)
                .given(mira, BLINDED)
                .when(undefended)
                .then(mira)
                .hasLost(4);
        fightUnder(SPEED, orc, mira)
                .given(orc, INVISIBLE)
                .when(undefended)
                .then(mira)
                .hasLost(4);
        fightUnder(SPEED, orc, mira)
                .given(orc, new Hiding(15))
                .when(undefended)
                .then(mira)
                .hasLost(4);
        fightUnder(SPEED, orc.undiscovered(), mira).when(undefended).then(mira).hasLost(4);
    }

    @Test
    @Rule("speed.dodge.unperceived")
    void anotherSenseLocatesAnUnseenAttacker() {
        assertThat(fightUnder(SPEED, orc, mira.withBlindsight())
                        .given(orc, INVISIBLE)
                        .offeredAfter(orc.attacks()))
                .contains("dodge");
    }

    @Test
    @Rule("speed.dodge.failure")
    void aFailedDodgeGoesNowhereAndCostsNothing() {
        fightUnder(SPEED, orc.at(0, 0), mira.at(1, 0))
                .when(
                        orc.attacks(),
                        mira.picks("dodge"),
                        mira.picks("e"),
                        attackerWins(orc, mira),
                        orc.attackRoll(5),
                        orc.d8(4))
                .then(mira)
                .hasLost(7)
                .isAt(1, 0)
                .hasFeetLeft(30)
                .isNot(PRONE);
    }

    @Test
    @Rule("speed.dodge.success")
    void aDodgedAttackMissesEvenOnANaturalTwenty() {
        fightUnder(SPEED, orc, mira).when(dodged(20, 20)).then(mira).isUnhurt();
    }

    @Test
    @Rule("speed.dodge.footing")
    void acrobaticsMustMeetTheAttackTotalOrTheDodgerLandsProne() {
        mira.skill(ACROBATICS, 4);
        fightUnder(SPEED, orc, mira)
                .when(dodged(10, 11))
                .then(mira)
                .isNot(PRONE)
                .hasFeetLeft(25);
        fightUnder(SPEED, orc, mira)
                .when(dodged(10, 10))
                .then(mira)
                .is(PRONE)
                .hasFeetLeft(25)
                .isUnhurt();
    }

    private Cue dodged(int attackRoll, int acrobatics) {
        return Cue.all(
                orc.attacks(),
                mira.picks("dodge"),
                defenderWins(orc, mira),
                orc.attackRoll(attackRoll),
                mira.check(ACROBATICS, acrobatics));
    }
}
