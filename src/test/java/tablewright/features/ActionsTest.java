package tablewright.features;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.features.Cast.brute;
import static tablewright.features.Cast.fighter;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Routine;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.deeds.SpellDeed;
import tablewright.rules.sheet.Strike;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;

class ActionsTest {
    private static final String BREATH = """
            - name: Breath
              use: action
              limit: {recharge: 5}
              affects: {area: {shape: cone, feet: 15}}
              outcomes: {save: {ability: dex, dc: 12, damage: [2d6 fire, 4 cold], halfOnSuccess: true}}
            """;

    private final Figurine mira = fighter("Mira");
    private final Figurine tom = fighter("Tom");

    @Test
    void aBreathRollsOnceForAllAndRechargesOnItsNumbers() {
        var brute = brute(BREATH + "- {name: Gas, use: action, limit: {shared-with: Breath}, outcomes: {note: Gas.}}");
        var scene = fightUnder(STANDARD, brute, mira, tom)
                .when(brute.picks("Breath"), brute.picks("all-enemies"), mira.d20(11), tom.d20(12), brute.d6(3, 4));

        scene.then(mira).hasLost(7 + 4);
        scene.then(tom).hasLost(3 + 2);
        var round = Cue.all(brute.endsTurn(), mira.endsTurn(), tom.endsTurn());
        assertThat(scene.askedAfter(round, brute.d6(4)).labels()).doesNotContain("Breath", "Gas");
        assertThat(scene.askedAfter(round, brute.d6(5)).labels()).contains("Breath", "Gas");
        assertThat(scene.when(round, brute.d6(5)).playersLog()).noneMatch(line -> line.contains("recharge"));
    }

    @Test
    void anAreaOnTheMapCatchesOnlyThoseInIt() {
        var brute = brute("""
                - {name: Stomp, use: action, affects: {around: {within: 10}}, outcomes: [damage: 5 thunder, push: 10]}
                """).at(5, 5);
        var near = mira.at(7, 5);
        var far = tom.at(8, 8);

        var scene = fightUnder(STANDARD, brute, near, far).when(brute.picks("Stomp"));

        scene.then(near).hasLost(5).isAt(9, 5);
        scene.then(far).isUnhurt().isAt(8, 8);
    }

    @Test
    void evasionTakesNothingOnASaveAndHalfOnAFailure() {
        var brute = brute(BREATH);
        String evasion = "- {name: Evasion, modifiers: {has: evasion}}";
        var first = Cast.having(mira, evasion);
        var second = Cast.having(tom, evasion);

        var scene = fightUnder(STANDARD, brute, first, second)
                .when(brute.picks("Breath"), brute.picks("all-enemies"), first.d20(11), second.d20(12), brute.d6(3, 3));

        scene.then(first).hasLost(5);
        scene.then(second).isUnhurt();
    }

    @Test
    void aSaveHasBranchesAndTheTargetUsesItsBetterAbility() {
        var brute = brute("""
                - name: Glare
                  use: action
                  affects: {picked: {within: 30}}
                  outcomes:
                    save:
                      ability: str
                      orAbility: dex
                      dc: 15
                      failure: {condition: prone}
                      badFailure: {condition: stunned}
                      success: {damage: 1 psychic}
                """);
        var nimble = mira.dexterity(14);

        fightUnder(STANDARD, brute, nimble)
                .when(brute.picks("Glare"), nimble.d20(13))
                .then(nimble)
                .hasLost(1)
                .hasEffects();
        fightUnder(STANDARD, brute, nimble)
                .when(brute.picks("Glare"), nimble.d20(9))
                .then(nimble)
                .hasEffects("Prone");
        fightUnder(STANDARD, brute, nimble)
                .when(brute.picks("Glare"), nimble.d20(8))
                .then(nimble)
                .hasEffects("Prone", "Stunned");
    }

    @Test
    void aMultiattackHoldsOtherActionsInAnyOrder() {
        var brute =
                brute("- {name: Howl, use: action, outcomes: {note: Loud.}}").multiattack("Howl", "Bite", "Bite");
        var scene = fightUnder(STANDARD, brute, mira);
        var miss = Cue.all(brute.attacks(), brute.attackRoll(2));

        assertThat(scene.askedAfter(brute.picks("Howl"), miss).labels())
                .contains("Bite")
                .doesNotContain("Howl");
        assertThat(scene.askedAfter(miss, miss).labels()).contains("Howl").doesNotContain("Bite");
        assertThat(scene.askedAfter(miss, miss).kind()).isEqualTo("turn");
        assertThat(scene.askedAfter(miss, miss, brute.picks("Howl")).kind()).isEqualTo("after-attacks");
    }

    @Test
    void aRoutineCanBeForMeleeOnlyOrNeedDifferentAttacks() {
        var spearman = Figurine.monster("Guard")
                .wielding(Gear.SPEAR)
                .with(it -> it.routines =
                        List.of(new Routine(List.of(Set.of("Spear"), Set.of("Spear")), Routine.Kind.MELEE, false)));
        var attacks = RuleBook.assemble(STANDARD).sheet(spearman.statBlock()).attackAction();
        for (var first : attacks.next()) {
            assertThat(attacks.after(first).next()).noneMatch(Strike::isRanged).hasSize(first.isRanged() ? 0 : 2);
        }

        var both = Set.of("Bite", "Claw");
        var brute = brute("[]")
                .attack("Claw", 0, Attacks.slashing("1"))
                .with(it -> it.routines = List.of(new Routine(List.of(both, both), Routine.Kind.ANY, true)));
        assertThat(fightUnder(STANDARD, brute, mira)
                        .askedAfter(brute.attacks(), brute.attackRoll(2))
                        .labels())
                .contains("Claw")
                .doesNotContain("Bite");
    }

    @Test
    void legendaryActionsComeAfterOthersTurnsAndAreRenewedOnItsOwn() {
        var brute = brute("""
                - {name: Snap, use: legendary-action, outcomes: {attack: {attacks: Bite}}}
                - {name: Mend, use: legendary-action, cost: 2, outcomes: {grant: {pool: temporary-hit-points, amount: 7}}}
                - {name: Slow, modifiers: {legendary-actions: 2}}
                """);
        var scene = fightUnder(STANDARD, mira, tom, brute)
                .when(mira.endsTurn(), brute.picks("Snap"), brute.picks(mira), brute.attackRoll(10));

        scene.then(mira).hasLost(4);
        assertThat(scene.askedAfter(tom.endsTurn()).labels()).containsExactly("Snap", "None until its turn", "None");
        scene.when(
                        tom.endsTurn(),
                        brute.picks("None"),
                        brute.endsTurn(),
                        mira.endsTurn(),
                        brute.picks("Mend (costs 2)"))
                .then(brute)
                .hasTemporary(7);
        assertThat(scene.askedAfter(tom.endsTurn()).kind()).isEqualTo("turn");
    }

    @Test
    void legendaryResistanceTurnsAFailureWhileItLasts() {
        var brute = brute(
                "- {name: Resist, use: free, trigger: failed-save, limit: {per-day: 1}, outcomes: {fate: succeeds}}");
        var blast = Attacks.fireball(15, "20");
        var scene =
                fightUnder(STANDARD, mira, brute).forcing(mira, blast, brute).when(brute.d20(2), brute.picks("Use it"));

        scene.then(brute).hasLost(10).hasEffects("Resist: 0 of 1 left");
        scene.forcing(mira, blast, brute).when(brute.d20(2)).then(brute).hasLost(30);
        scene.byHand(dm -> dm.rest(scene.the(brute), Rest.SHORT)).then(brute).hasEffects("Resist: 0 of 1 left");
        scene.byHand(dm -> dm.rest(scene.the(brute), Rest.LONG)).then(brute).hasEffects();
    }

    @Test
    void oneFeatureUsesAnotherAndMayWaitForItToBeSpent() {
        var brute = brute("""
                - {name: First, use: action, limit: {per-rest: 1}, affects: {picked: {within: 5}}, outcomes: {damage: 1 fire}}
                - {name: Second, use: action, requires: {spent: First}, outcomes: {note: Again.}}
                - {name: Quick, use: bonus-action, outcomes: {use: First}}
                """);
        var scene = fightUnder(STANDARD, brute, mira);

        assertThat(scene.askedAfter().labels()).contains("First").doesNotContain("Second");
        scene.when(brute.picks("Quick")).then(mira).hasLost(1);
        assertThat(scene.askedAfter().labels()).contains("Second").doesNotContain("First");
    }

    @Test
    void anActionCanMakeARolledNumberOfAttacks() {
        var brute = brute(
                "- {name: Flail, use: action, outcomes: {attack: {attacks: Bite, times: 1d4, hit: {condition: deafened}}}}");

        fightUnder(STANDARD, brute, mira)
                .when(
                        brute.picks("Flail"),
                        brute.d4(3),
                        brute.attackRoll(10),
                        brute.attackRoll(2),
                        brute.attackRoll(10))
                .then(mira)
                .hasLost(8)
                .is(Condition.DEAFENED);
    }

    @Test
    void aBonusActionCanStandForAnOrdinaryAction() {
        var brute = brute("- {name: Cunning, use: bonus-action, outcomes: {take: [dash, disengage, hide, search]}}");

        fightUnder(STANDARD, brute, mira)
                .when(brute.picks("Cunning"), brute.picks("dash"))
                .then(brute)
                .hasFeetLeft(60);
        fightUnder(STANDARD, brute, mira)
                .when(
                        brute.picks("Cunning"),
                        brute.picks("hide"),
                        brute.d20(15),
                        brute.attacks(),
                        brute.attackRoll(2, 12))
                .then(mira)
                .hasLost(4);
    }

    @Test
    void itMovesAndTeleportsOutsideItsSpeed() {
        var brute = brute("""
                - {name: Rush, use: bonus-action, outcomes: {move: {halfSpeed: true}}}
                - {name: Blink, use: action, outcomes: {teleport: 40}}
                """).at(0, 0);
        var scene = fightUnder(STANDARD, brute, mira.at(15, 15));

        assertThat(scene.offeredAfter(brute.picks("Rush"))).contains("D1").doesNotContain("E1");
        scene.when(brute.picks("Rush"), brute.picks("D1"), brute.picks("Blink"), brute.picks("L1"))
                .then(brute)
                .isAt(11, 0)
                .hasFeetLeft(30);
    }

    @Test
    void healingCuresAndBringsAnAllyRound() {
        var priest = Cast.having(mira, """
                - {name: Touch, use: action, affects: {picked: {within: 5, whom: allies}}, outcomes: [heal: 1d4+2, cure: poisoned]}
                """);

        fightUnder(STANDARD, priest, tom, brute("[]"))
                .given(tom, Condition.POISONED)
                .byHand(Cast.hurt(tom, "30 fire"))
                .when(priest.picks("Touch"), priest.d4(3))
                .then(tom)
                .hasHitPoints(5)
                .is(Life.UP)
                .isNot(Condition.POISONED);
    }

    @Test
    void aContestADieAndAChoiceEachPickABranch() {
        var brute = brute("""
                - name: Game
                  use: action
                  affects: {picked: {within: 5}}
                  outcomes:
                    - contest: {ability: str, outcomes: {damage: 1 fire}}
                    - chance: {sides: 6, from: 5, then: {damage: 2 fire}, otherwise: {damage: 4 fire}}
                    - choose: {question: "More?", byTarget: true, then: {damage: 8 fire}, otherwise: {itself: {damage: 3 fire}}}
                """);

        fightUnder(STANDARD, brute, mira)
                .when(brute.picks("Game"), brute.d20(9), mira.d20(9), mira.d6(5), mira.picks("yes"))
                .then(mira)
                .hasLost(1 + 2 + 8);
        var scene = fightUnder(STANDARD, brute, mira)
                .when(brute.picks("Game"), brute.d20(9), mira.d20(10), mira.d6(4), mira.picks("no"));
        scene.then(mira).hasLost(4);
        scene.then(brute).hasLost(3);
    }

    @Test
    void aWordOfPowerAffectsOnlyTheWeak() {
        var brute = brute("""
                - {name: Fell, use: action, requires: {target-hit-points: 20}, outcomes: {fate: drops-to-zero}}
                - {name: Reap, use: bonus-action, requires: {is: target-at-zero}, outcomes: {fate: dies}}
                """);
        var scene = fightUnder(STANDARD, brute, mira, tom);

        assertThat(scene.askedAfter().labels()).doesNotContain("Fell", "Reap");
        scene.byHand(Cast.hurt(tom, "10 fire"))
                .when(brute.picks("Fell"))
                .then(tom)
                .is(Life.DYING);
        scene.when(brute.picks("Reap")).then(tom).is(Life.DEAD);
    }

    @Test
    void aSpellIsASpellDeedThatSomeCreaturesIgnore() {
        var mage = Cast.having(mira, """
                - {name: Spark, use: action, spellLevel: 2, affects: {picked: {within: 30}}, outcomes: {damage: 5 fire}}
                - {name: Blaze, use: action, spellLevel: 3, affects: {picked: {within: 30}}, outcomes: {damage: 9 fire}}
                """);
        var brute = brute("- {name: Ward, modifiers: {ignores-spells: 2}}");
        var scene = fightUnder(STANDARD, mage, brute);

        assertThat(Stream.of("feature-0", "feature-1")
                        .flatMap(key -> Stream.of(scene.the(mage).hooks())
                                .flatMap(it -> Stream.ofNullable(it.spell(key, scene.the(mage))))))
                .extracting(SpellDeed::level)
                .containsExactly(2, 3);
        assertThat(scene.askedAfter().labels()).doesNotContain("Spark");
        scene.when(mage.picks("Blaze")).then(brute).hasLost(9);
    }

    @Test
    void aShapechangerKeepsItsWoundsAndTakesTheFormsAttacks() {
        String shift = "- {name: Shift, use: bonus-action, outcomes: change-form}";
        var wolf = Cast.having(
                Figurine.monster("Brute, Wolf Form").speed(40).attack("Fangs", 0, Attacks.slashing("9")), shift);
        var brute = brute(shift).with(it -> it.forms = List.of(wolf.statBlock()));
        var scene = fightUnder(STANDARD, brute, mira)
                .byHand(Cast.hurt(brute, "7 fire"))
                .when(brute.picks("Shift"), brute.picks("Fangs"), brute.attackRoll(10));

        scene.then(mira).hasLost(9);
        scene.then(brute).hasHitPoints(93).hasFeetLeft(40);
        assertThat(scene.askedAfter(brute.endsTurn(), mira.endsTurn(), brute.picks("Shift"))
                        .labels())
                .contains("Bite")
                .doesNotContain("Fangs");
        assertThat(scene.playersLog()).noneMatch(line -> line.contains("Wolf"));
    }

    @Test
    void aNoteReachesOnlyTheDmAtItsMoment() {
        var brute = brute("""
                - {name: Lore, outcomes: {note: Knows spells.}}
                - {name: Gills, use: flavor, outcomes: {note: Breathes water.}}
                - {name: Bite, use: attack, outcomes: {note: It itches.}}
                """);
        var scene = Scene.beforeInitiative(STANDARD, brute, mira).when(brute.d20(20), mira.d20(1));

        assertThat(scene.log())
                .contains("Brute's Lore: Knows spells.")
                .noneMatch(line -> line.contains("itches") || line.contains("water"));
        assertThat(scene.when(brute.attacks(), brute.attackRoll(10)).log())
                .contains("Brute's Bite on Mira: It itches.");
        assertThat(scene.playersLog()).noneMatch(line -> line.contains("Lore") || line.contains("itches"));
    }
}
