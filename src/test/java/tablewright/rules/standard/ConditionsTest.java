package tablewright.rules.standard;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.INVISIBLE;
import static tablewright.rules.content.Condition.PARALYZED;
import static tablewright.rules.content.Condition.PETRIFIED;
import static tablewright.rules.content.Condition.POISONED;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.Condition.RESTRAINED;
import static tablewright.rules.content.Condition.STUNNED;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

class ConditionsTest {
    private final Figurine orc = monster("Orc").wielding(MACE, LONGBOW);
    private final Figurine mira = hero("Mira");

    @ParameterizedTest
    @CsvSource({"BLINDED", "FRIGHTENED", "POISONED", "PRONE", "RESTRAINED"})
    void theseHamperTheirBearersAttacks(Condition condition) {
        scene().given(orc, condition)
                .when(orc.attacks(), orc.attackRoll(19, 2))
                .then(mira)
                .isUnhurt();
    }

    @ParameterizedTest
    @CsvSource({"BLINDED", "PRONE", "RESTRAINED", "STUNNED"})
    void theseExposeTheirBearer(Condition condition) {
        scene().given(mira, condition)
                .when(orc.attacks(), orc.attackRoll(19, 2), orc.d6(5))
                .then(mira)
                .hasLost(5);
    }

    @ParameterizedTest
    @CsvSource({"PARALYZED", "UNCONSCIOUS"})
    void theseMakeAHitFromFiveFeetCritical(Condition condition) {
        scene().given(mira, condition)
                .when(orc.attacks(), orc.attackRoll(10, 2), orc.d6(5, 3))
                .then(mira)
                .hasLost(8);
    }

    @Test
    void aShotAtTheParalyzedIsNotCriticalAndAShotAtTheProneHasDisadvantage() {
        scene().given(mira, PARALYZED)
                .when(orc.picks("Longbow"), orc.attackRoll(10, 2), orc.d8(5))
                .then(mira)
                .hasLost(5);
        scene().given(mira, PRONE)
                .when(orc.picks("Longbow"), orc.attackRoll(19, 2))
                .then(mira)
                .isUnhurt();
    }

    @Test
    void thePetrifiedResistEverything() {
        scene().given(mira, PETRIFIED)
                .when(orc.attacks(), orc.attackRoll(10, 2), orc.d6(5))
                .then(mira)
                .hasLost(2);
    }

    @Test
    void invisibilityWorksBothWaysUnlessAnotherSenseFindsIt() {
        scene().given(orc, INVISIBLE)
                .when(orc.attacks(), orc.attackRoll(2, 10), orc.d6(5))
                .then(mira)
                .hasLost(5);
        scene().given(mira, INVISIBLE)
                .when(orc.attacks(), orc.attackRoll(2, 10))
                .then(mira)
                .isUnhurt();
        orc.withBlindsight();
        scene().given(mira, INVISIBLE)
                .when(orc.attacks(), orc.attackRoll(10), orc.d6(5))
                .then(mira)
                .hasLost(5);
    }

    @ParameterizedTest
    @CsvSource({"INCAPACITATED", "PARALYZED", "PETRIFIED", "STUNNED", "UNCONSCIOUS"})
    void theseLoseTheTurn(Condition condition) {
        assertThat(scene().given(orc, condition).askedAfter().who()).isEqualTo("mira");
    }

    @ParameterizedTest
    @CsvSource({"GRAPPLED", "RESTRAINED"})
    void theHeldCannotMoveOrStandUp(Condition condition) {
        assertThat(scene().given(orc, condition).given(orc, PRONE).offeredAfter())
                .contains("attack-0")
                .doesNotContain("move", "stand-up");
    }

    @Test
    void standingUpTakesHalfTheSpeed() {
        var scene = scene().given(orc, PRONE);
        assertThat(scene.offeredAfter(orc.moves(10))).doesNotContain("stand-up");
        scene.when(orc.moves(5), orc.picks("stand-up")).then(orc).isNot(PRONE).hasFeetLeft(5);
    }

    @Test
    void theStunnedFailDexteritySavesAndTheRestrainedHaveDisadvantage() {
        scene().given(mira, STUNNED)
                .forcing(orc, fireball(5, "1d8"), mira)
                .when(orc.d8(8))
                .then(mira)
                .hasLost(8);
        scene().given(mira, RESTRAINED)
                .forcing(orc, fireball(5, "8"), mira)
                .when(mira.d20(20, 4))
                .then(mira)
                .hasLost(8);
    }

    @Test
    void aFailedSaveImposesItsConditionOnAllButTheImmune() {
        var tor = hero("Tor").immuneTo(POISONED);
        var stench = new SaveEffect("Stench", Ability.CON, 12, null, false, POISONED, true, Potency.MUNDANE);
        var scene = fightUnder(STANDARD, orc, mira, tor)
                .forcing(orc, stench, mira, tor)
                .when(mira.d20(11), tor.d20(11));
        scene.then(mira).is(POISONED);
        scene.then(tor).isNot(POISONED);
    }

    private Scene scene() {
        return fightUnder(STANDARD, orc, mira);
    }
}
