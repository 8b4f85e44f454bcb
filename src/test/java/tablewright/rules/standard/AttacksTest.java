package tablewright.rules.standard;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.BLINDED;
import static tablewright.rules.content.Condition.POISONED;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.Condition.RESTRAINED;
import static tablewright.rules.content.Condition.STUNNED;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.CHAIN_SHIRT;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Gear.GLAIVE;
import static tablewright.rules.testing.Gear.LIGHT_CROSSBOW;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Gear.SHORTSWORD;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tablewright.rules.fight.effects.Circumstance;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

class AttacksTest {
    private final Figurine mira = hero("Mira").strength(16);
    private final Figurine orc = monster("Orc").wearing(CHAIN_SHIRT).carrying(SHIELD);

    @Test
    void aTotalThatMeetsArmorClassHitsAndTheLogShowsTheArithmetic() {
        fightUnder(STANDARD, mira.wielding(MACE), orc)
                .when(mira.attacks(), mira.attackRoll(9))
                .then(orc)
                .isUnhurt();
        var scene = fightUnder(STANDARD, mira, orc).when(mira.attacks(), mira.attackRoll(10), mira.d6(4));
        scene.then(orc).hasLost(7);
        assertThat(scene.playersLog())
                .containsExactly(
                        "Mira attacks Orc: Mace.",
                        "Mira, attack roll: 10 + 3 STR + 2 proficiency = 15",
                        "Mira hits: 15 against AC 15.",
                        "Mira, damage: 4 (1d6) + 3 = 7 bludgeoning",
                        "Orc takes 7 damage.");
    }

    @Test
    void aNaturalOneMisses() {
        fightUnder(STANDARD, mira.attack("Slam", 20, slashing("5")), orc)
                .when(mira.attacks(), mira.attackRoll(1))
                .then(orc)
                .isUnhurt();
    }

    @Test
    void aNaturalTwentyHitsAndDoublesEveryDieButNoModifier() {
        fightUnder(STANDARD, mira.attack("Brand", -10, slashing("1d8+3"), fire("2d6")), orc)
                .when(mira.attacks(), mira.attackRoll(20), mira.d8(2, 5), mira.d6(1, 2, 3, 4))
                .then(orc)
                .hasLost(7 + 3 + 10);
    }

    @Test
    void advantageKeepsTheHigherDieAndDoesNotStack() {
        fightUnder(STANDARD, mira.wielding(MACE), orc)
                .given(orc, PRONE)
                .given(orc, RESTRAINED)
                .when(mira.attacks(), mira.attackRoll(2, 10), mira.d6(1))
                .then(orc)
                .hasLost(4);
    }

    @Test
    void disadvantageKeepsTheLowerDieEvenBesideATwenty() {
        fightUnder(STANDARD, mira.wielding(MACE), orc)
                .given(mira, new Circumstance(Circumstance.Ruling.DISADVANTAGE))
                .when(mira.attacks(), mira.attackRoll(20, 9))
                .then(orc)
                .isUnhurt();
    }

    @Test
    void oneDisadvantageCancelsAnyNumberOfAdvantages() {
        fightUnder(STANDARD, mira.wielding(MACE), orc)
                .given(orc, PRONE)
                .given(orc, RESTRAINED)
                .given(mira, POISONED)
                .when(mira.attacks(), mira.attackRoll(9))
                .then(orc)
                .isUnhurt();
    }

    @Test
    void extraAttackSplitsAmongTargetsAndAroundAMove() {
        var wolf = monster("Wolf");
        var scene = fightUnder(STANDARD, mira.wielding(MACE).attacksPerAction(2), orc, wolf)
                .when(mira.attacks(), mira.picks(orc), mira.attackRoll(2), mira.moves(10));
        assertThat(scene.offeredAfter()).contains("attack-0").doesNotContain("dodge", "dash");
        scene.when(mira.attacks(), mira.picks(wolf), mira.attackRoll(10), mira.d6(2))
                .then(wolf)
                .hasLost(5);
        assertThat(scene.offeredAfter()).doesNotContain("attack-0");
    }

    @Test
    void aMultiattackGoesInAnyOrderWithinOneOfItsRoutines() {
        var beast = monster("Beast")
                .attack("Bite", 0, slashing("1"))
                .attack("Claw", 0, slashing("1"))
                .attack("Tail", 0, slashing("1"))
                .attack("Horn", 0, slashing("1"))
                .multiattack("Bite", "Claw", "Claw")
                .multiattack("Claw", "Tail");
        var scene = fightUnder(STANDARD, beast, mira);
        assertThat(attacksLeft(scene, beast)).containsExactly("Bite", "Claw", "Tail", "Horn");
        assertThat(attacksLeft(scene, beast, "Claw")).containsExactly("Bite", "Claw", "Tail");
        assertThat(attacksLeft(scene, beast, "Claw", "Claw")).containsExactly("Bite");
        assertThat(attacksLeft(scene, beast, "Claw", "Tail")).isEmpty();
        assertThat(attacksLeft(scene, beast, "Horn")).isEmpty();
    }

    @Test
    void aLoadingWeaponFiresOnceAnActionWhateverTheExtraAttacks() {
        var scene = fightUnder(STANDARD, mira.wielding(LIGHT_CROSSBOW, MACE).attacksPerAction(2), orc);
        assertThat(attacksLeft(scene, mira, "Crossbow, light")).containsExactly("Mace");
    }

    @Test
    void aVersatileWeaponNeedsTheShieldHandForItsLargerDie() {
        fightUnder(STANDARD, mira.wielding(LONGSWORD), orc)
                .when(mira.picks("Longsword (two hands)"), mira.attackRoll(10), mira.d10(9))
                .then(orc)
                .hasLost(12);
        assertThat(attacksLeft(fightUnder(STANDARD, mira.carrying(SHIELD), orc), mira))
                .containsExactly("Longsword");
    }

    @Test
    void aLightWeaponOpensABonusAttackWithTheOtherThatAddsNoModifier() {
        var scene = fightUnder(STANDARD, mira.wielding(SHORTSWORD, DAGGER, MACE), orc);
        assertThat(attacksLeft(scene, mira)).doesNotContain("Dagger (off hand)");
        assertThat(attacksLeft(scene, mira, "Mace")).isEmpty();
        assertThat(attacksLeft(scene, mira, "Shortsword")).containsExactly("Dagger (off hand)");
        assertThat(attacksLeft(scene, mira, "Shortsword", "Dagger (off hand)")).isEmpty();
        scene.when(mira.attacks(), mira.attackRoll(1), mira.picks("Dagger (off hand)"), mira.attackRoll(10), mira.d4(3))
                .then(orc)
                .hasLost(3);
    }

    @Test
    void theOffHandKeepsANegativeModifier() {
        fightUnder(STANDARD, mira.strength(8).dexterity(8).wielding(DAGGER, SHORTSWORD), orc)
                .when(
                        mira.attacks(),
                        mira.attackRoll(1),
                        mira.picks("Shortsword (off hand)"),
                        mira.attackRoll(19),
                        mira.d6(3))
                .then(orc)
                .hasLost(2);
    }

    @Test
    void onAGridAWeaponMustReach() {
        mira.wielding(MACE, GLAIVE, DAGGER).at(0, 0);
        assertThat(attacksLeft(fightUnder(STANDARD, mira, orc.at(2, 2)), mira))
                .containsExactly("Glaive", "Dagger (thrown)");
        assertThat(attacksLeft(fightUnder(STANDARD, mira, orc.at(12, 0)), mira)).containsExactly("Dagger (thrown)");
        assertThat(attacksLeft(fightUnder(STANDARD, mira, orc.at(13, 0)), mira)).isEmpty();
    }

    @Test
    void aShotHasDisadvantageBesideAnEnemyWhoCanActAndSee() {
        var wolf = monster("Wolf").at(0, 1);
        var shoots = Cue.all(mira.attacks(), mira.picks(orc));
        mira.wielding(LONGBOW).at(0, 0);
        fightUnder(STANDARD, mira, orc.at(6, 0), wolf)
                .when(shoots, mira.attackRoll(20, 2))
                .then(orc)
                .isUnhurt();
        fightUnder(STANDARD, mira, orc, wolf).given(wolf, STUNNED).when(shoots, mira.attackRoll(2));
        fightUnder(STANDARD, mira, orc, wolf).given(wolf, BLINDED).when(shoots, mira.attackRoll(2));
        fightUnder(STANDARD, mira, orc, wolf.at(0, 2)).when(shoots, mira.attackRoll(2));
    }

    /** The names of the attacks on offer after these have missed. */
    private static List<String> attacksLeft(Scene scene, Figurine attacker, String... missed) {
        var asked = scene.askedAfter(Arrays.stream(missed)
                .map(name -> Cue.all(attacker.picks(name), attacker.attackRoll(1)))
                .toArray(Cue[]::new));
        return IntStream.range(0, asked.keys().size())
                .filter(i -> asked.keys().get(i).startsWith("attack-"))
                .mapToObj(asked.labels()::get)
                .toList();
    }
}
