package tablewright.rules.standard;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.Condition.UNCONSCIOUS;
import static tablewright.rules.content.Skill.MEDICINE;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Potency;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Result;
import tablewright.rules.fight.Vitals;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;

class DyingTest {
    private final Figurine mira = hero("Mira").hitPoints(20);
    private final Figurine tor = hero("Tor").skill(MEDICINE, 2);
    private final Figurine orc = monster("Orc").wielding(MACE, LONGBOW);

    @ParameterizedTest
    @CsvSource({"20, DYING", "39, DYING", "40, DEAD"})
    void aHeroFallsAtZeroAndDiesOutrightIfAsMuchAgainIsLeft(String damage, Life life) {
        var scene = fightUnder(STANDARD, orc, mira, tor);
        scene.byHand(dm -> dm.damage(scene.the(mira), List.of(fire(damage)), Potency.MUNDANE))
                .then(mira)
                .is(life)
                .hasHitPoints(0)
                .is(UNCONSCIOUS)
                .is(PRONE)
                .hasDeathSaves(0, 0);
    }

    @ParameterizedTest
    @CsvSource({"10, 1, 0", "19, 1, 0", "9, 0, 1", "2, 0, 1", "1, 0, 2"})
    void aDeathSaveIsABareD20AgainstTenAndIsTheWholeTurn(int face, int successes, int failures) {
        mira.score(Ability.CON, 20);
        dying(0, 0)
                .when(mira.d20(face), tor.endsTurn())
                .then(mira)
                .is(Life.DYING)
                .hasDeathSaves(successes, failures);
    }

    @Test
    void theThirdSuccessIsStableUnconsciousAndClearsBothCounts() {
        dying(2, 1)
                .when(mira.d20(14), tor.endsTurn(), orc.endsTurn(), tor.endsTurn())
                .then(mira)
                .is(Life.STABLE)
                .is(UNCONSCIOUS)
                .hasHitPoints(0)
                .hasDeathSaves(0, 0);
    }

    @Test
    void aNaturalOneOnTwoFailuresIsDeath() {
        dying(0, 2).when(mira.d20(1)).then(mira).is(Life.DEAD);
    }

    @Test
    void aNaturalTwentyGivesAHitPointAndTheTurn() {
        dying(1, 2)
                .when(mira.d20(20), mira.picks("stand-up"))
                .then(mira)
                .is(Life.UP)
                .hasHitPoints(1)
                .hasDeathSaves(0, 0)
                .hasFeetLeft(15);
    }

    @Test
    void healingWakesAndClearsBothCountsInAFightOrFromTheSheet() {
        var scene = dying(1, 2);
        scene.byHand(dm -> dm.heal(scene.the(mira), Dice.flat(4)))
                .then(mira)
                .isNot(UNCONSCIOUS)
                .is(PRONE);
        var fromSheet = Referee.alone(
                scene.fight().rules(),
                scene.the(mira).sheet(),
                new Vitals(0, 0, Life.DYING, 1, 2),
                new Script(),
                (dm, patient) -> dm.heal(patient, Dice.flat(4)));
        assertThat(List.of(scene.the(mira).health().save(), fromSheet)).containsOnly(new Vitals(4, 0, Life.UP, 0, 0));
    }

    @Test
    void aBlowFromBesideTheDyingIsCriticalAndTwoFailuresAndAShotIsOne() {
        var orcsTurn = Cue.all(mira.d20(10), tor.endsTurn());
        dying(0, 0)
                .when(orcsTurn, orc.attacks(), orc.picks(mira), orc.attackRoll(2, 10), orc.d6(1, 1))
                .then(mira)
                .hasDeathSaves(1, 2);
        dying(0, 0)
                .when(orcsTurn, orc.picks("Longbow"), orc.picks(mira), orc.attackRoll(10), orc.d8(1))
                .then(mira)
                .hasDeathSaves(1, 1);
    }

    @ParameterizedTest
    @CsvSource({"19, DYING, 1", "20, DEAD, 0"})
    void damageMakesTheStableDyingAgainOrKillsAtTheirMaximum(String damage, Life life, int failures) {
        var scene = fightUnder(STANDARD, orc, mira.arrivingWith(new Vitals(0, 0, Life.STABLE, 0, 0)), tor);
        scene.byHand(dm -> dm.damage(scene.the(mira), List.of(fire(damage)), Potency.MUNDANE))
                .then(mira)
                .is(life)
                .hasDeathSaves(0, failures);
    }

    @ParameterizedTest
    @CsvSource({"8, STABLE", "7, DYING"})
    void firstAidIsAMedicineCheckAgainstTen(int face, Life life) {
        dying(0, 0)
                .when(mira.d20(5), tor.picks("Stabilize Mira"), tor.check(MEDICINE, face))
                .then(mira)
                .is(life);
    }

    @Test
    void theFoesWinWhenNoHeroStands() {
        var scene = dying(0, 0);
        assertThat(scene.fight().result()).isEmpty();
        scene.byHand(dm -> dm.setHitPoints(scene.the(tor), 0));
        assertThat(scene.fight().result()).contains(Result.FOES);
    }

    private Scene dying(int successes, int failures) {
        return fightUnder(STANDARD, mira.arrivingWith(new Vitals(0, 0, Life.DYING, successes, failures)), tor, orc);
    }
}
