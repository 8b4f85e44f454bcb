package tablewright.features;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.features.Cast.brute;
import static tablewright.features.Cast.fighter;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Condition;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Rest;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

class LastingEffectsTest {
    private final Figurine mira = fighter("Mira");
    private final Figurine tom = fighter("Tom");

    /** Its Hex puts this effect on an enemy that fails a DC 12 save. */
    private static Figurine hexing(String effect) {
        return brute(
                "- {name: Hex, use: action, affects: {picked: {within: 30}}, outcomes: {save: {ability: wis, dc: 12, failure: {effect: "
                        + effect + "}}}}");
    }

    private Scene hexed(Figurine brute) {
        return fightUnder(STANDARD, brute, mira).when(brute.picks("Hex"), mira.d20(11));
    }

    @Test
    void theSaveIsRepeatedAsEachTurnEnds() {
        var brute = hexing("{conditions: poisoned, ongoing: 2 poison, ends: [save, rounds: 10]}");
        var scene = hexed(brute).when(brute.endsTurn(), mira.endsTurn(), mira.d20(11));

        scene.then(mira).is(Condition.POISONED).hasLost(2);
        scene.when(brute.endsTurn(), mira.endsTurn(), mira.d20(12))
                .then(mira)
                .hasEffects()
                .hasLost(4);
    }

    @Test
    void roundsAndTurnsEndItOnTime() {
        var lasts = Map.of(
                "rounds: 2",
                4,
                "at: end-of-this-turn",
                1,
                "at: start-of-targets-next-turn",
                1,
                "at: end-of-targets-next-turn",
                2,
                "at: start-of-its-next-turn",
                2,
                "at: end-of-its-next-turn",
                3);
        lasts.forEach((ending, turns) -> {
            var brute = hexing("{conditions: deafened, ends: {" + ending + "}}");
            var scene = hexed(brute);
            for (int turn = 0; turn < turns; turn++) {
                scene.then(mira).is(Condition.DEAFENED);
                scene.when((turn % 2 == 0 ? brute : mira).endsTurn()).untilAsked();
            }
            scene.then(mira).isNot(Condition.DEAFENED);
        });
    }

    @Test
    void damageHealingAndTheSourcesFallCanEndIt() {
        hexed(hexing("{conditions: deafened, ends: {at: target-is-damaged}}"))
                .byHand(Cast.hurt(mira, "1 fire"))
                .then(mira)
                .hasEffects();
        hexed(hexing("{name: Wound, ends: {at: target-is-healed}}"))
                .byHand(dm -> dm.heal(dm.combatant(mira.id()), Dice.flat(1)))
                .then(mira)
                .hasEffects();
        hexed(hexing("{conditions: charmed, ends: {save: {whenDamaged: true}}}"))
                .byHand(Cast.hurt(mira, "1 fire"), mira.d20(12))
                .then(mira)
                .hasEffects();
        var singer = hexing("{conditions: charmed, ends: {at: it-is-incapacitated}}");
        hexed(singer).given(singer, Condition.STUNNED).untilAsked().then(mira).hasEffects();
    }

    @Test
    void aCheckTakesAnActionAndMustMeetTheDc() {
        var brute = hexing("{name: Webbed, conditions: restrained, ends: {action: {ability: str, dc: 12}}}");
        var struggle = Cue.all(brute.endsTurn(), mira.picks("Get rid of: Webbed"));
        var scene = hexed(brute).when(struggle, mira.d20(11));

        scene.then(mira).is(Condition.RESTRAINED);
        assertThat(scene.askedAfter().labels()).doesNotContain("Sword");
        scene.when(mira.endsTurn(), struggle, mira.d20(12)).then(mira).hasEffects();
    }

    @Test
    void anEffectThatStacksAddsUpAndOneThatDoesNotIsReplaced() {
        for (boolean stacks : List.of(true, false)) {
            var brute = hexing("{name: Rust, modifiers: {armor-class: -1}, stacks: " + stacks + "}");
            var round = Cue.all(brute.endsTurn(), mira.endsTurn());

            hexed(brute)
                    .when(round, brute.picks("Hex"), mira.d20(1), round, brute.attacks(), brute.attackRoll(8))
                    .then(mira)
                    .hasLost(stacks ? 4 : 0)
                    .hasEffects(stacks ? "Rust ×2" : "Rust");
        }
    }

    @Test
    void aLongEffectOutlastsTheFightUntilARest() {
        var scene = hexed(hexing("{conditions: poisoned, ends: {rounds: 600}}"));

        assertThat(scene.the(mira).vitals().lasting()).extracting(Effect::label).containsExactly("Poisoned");
        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.SHORT)).then(mira).hasEffects();
        assertThat(hexed(hexing("{conditions: poisoned, ends: {rounds: 10}}"))
                        .the(mira)
                        .vitals()
                        .lasting())
                .isEmpty();
    }

    @Test
    void slownessCutsSpeedAttacksAndReactions() {
        var brute = hexing(
                "{name: Slowed, modifiers: [has: half-speed, has: one-attack, has: no-reactions, has: action-or-bonus-action, speed: -10]}");
        var hero = mira.attacksPerAction(2);
        var scene = fightUnder(STANDARD, brute, hero)
                .when(brute.picks("Hex"), hero.d20(1), brute.endsTurn(), hero.attacks(), hero.attackRoll(2));

        scene.then(hero).hasFeetLeft(10);
        assertThat(scene.askedAfter().labels()).doesNotContain("Sword", "Use a bonus action");
        assertThat(scene.the(hero).budget().has(Cost.REACTION)).isFalse();
    }

    @Test
    void aBlessingAddsDiceDamageAndResistance() {
        var brute = brute("""
                - name: Bless
                  use: bonus-action
                  outcomes:
                    effect:
                      modifiers: [bonus: {amount: 1d4, rolls: [attacks, saves]}, extra-damage: {amount: 3, type: radiant}, resists: fire]
                - {name: Zeal, requires: {under: Bless}, modifiers: {speed: 10}}
                """);
        var scene = fightUnder(STANDARD, brute, mira)
                .when(brute.picks("Bless"), brute.attacks(), brute.d4(3), brute.attackRoll(7));

        scene.then(mira).hasLost(7);
        scene.forcing(mira, Attacks.fireball(12, "20"), brute)
                .when(brute.d4(2), brute.d20(10))
                .then(brute)
                .hasLost(5)
                .hasFeetLeft(40);
    }

    @Test
    void invisibilityGivesItsAdvantageToTheAttackThatEndsIt() {
        var brute = brute(
                "- {name: Fade, use: bonus-action, outcomes: {effect: {conditions: invisible, ends: [at: target-attacks, concentration]}}}");

        fightUnder(STANDARD, brute, mira)
                .when(brute.picks("Fade"), brute.attacks(), brute.attackRoll(2, 10))
                .then(brute)
                .hasEffects();
        var scene = fightUnder(STANDARD, brute, mira).when(brute.picks("Fade"));
        scene.byHand(Cast.hurt(brute, "24 fire"), brute.d20(12)).then(brute).is(Condition.INVISIBLE);
        scene.byHand(Cast.hurt(brute, "2 fire"), brute.d20(9)).then(brute).hasEffects();
    }

    @Test
    void aSwitchTakesItOutOfReachAndBack() {
        var brute = brute("""
- {name: Jaunt, use: bonus-action, outcomes: {effect: {modifiers: {has: out-of-reach}, ends: {at: used-again}}}}
- {name: Zap, use: action, affects: {picked: {within: 30}}, outcomes: {damage: 1 fire}}
""");
        var scene = fightUnder(STANDARD, brute, mira).when(brute.picks("Jaunt"));

        assertThat(scene.askedAfter().labels()).doesNotContain("Bite", "Zap");
        assertThat(scene.askedAfter(brute.endsTurn()).labels()).doesNotContain("Sword");
        scene.when(brute.endsTurn(), mira.endsTurn(), brute.picks("Jaunt"))
                .then(brute)
                .hasEffects();
    }

    @Test
    void whoeverHasFacedAFrightfulPresenceIsImmuneToIt() {
        var brute = brute("""
                - name: Presence
                  use: action
                  affects: {around: {within: 120, whom: enemies}}
                  outcomes: {save: {ability: wis, dc: 12, immuneAfter: true, failure: {effect: {conditions: frightened, ends: save}}}}
                """);
        var fearless = fighter("Ann").immuneTo(Condition.FRIGHTENED);
        var scene = fightUnder(STANDARD, brute, mira, tom, fearless)
                .when(brute.picks("Presence"), mira.d20(11), tom.d20(12));

        scene.then(tom).isNot(Condition.FRIGHTENED);
        scene.when(
                brute.endsTurn(),
                mira.attacks(),
                mira.attackRoll(20, 2),
                mira.endsTurn(),
                mira.d20(12),
                tom.endsTurn(),
                fearless.endsTurn());
        assertThat(scene.toldAfter(brute.picks("Presence"))).noneMatch(line -> line.contains("save"));
    }

    @Test
    void aGazePetrifiesInTwoStagesUnlessTheTargetLooksAway() {
        var brute = brute("""
                - name: Gaze
                  trigger: others-turn-start
                  requires: [within: 30, is: target-sees-it, is: able, is: target-hostile, not: {target-under: Stiff}]
                  outcomes:
                    choose:
                      question: Look away?
                      byTarget: true
                      then: {effect: {name: Eyes averted, modifiers: {has: looks-away}, ends: {at: start-of-targets-next-turn}}}
                      otherwise:
                        save:
                          ability: con
                          dc: 12
                          failure: {effect: {name: Stiff, conditions: restrained, ends: {save: {failure: {condition: petrified}}}}}
                """);

        var scene = fightUnder(STANDARD, mira, brute)
                .when(mira.picks("no"), mira.d20(11), mira.endsTurn(), brute.endsTurn());
        scene.then(mira).hasEffects("Stiff");
        scene.when(mira.endsTurn(), mira.d20(11)).then(mira).hasEffects("Petrified");

        fightUnder(STANDARD, mira, brute)
                .when(
                        mira.picks("yes"),
                        mira.attacks(),
                        mira.attackRoll(20, 2),
                        mira.endsTurn(),
                        brute.attacks(),
                        brute.attackRoll(2, 10))
                .then(mira)
                .hasLost(4);
    }

    @Test
    void aStenchIsOverForGoodOnlyAfterASuccess() {
        var brute = brute("""
                - name: Stench
                  trigger: others-turn-start
                  requires: {within: 5}
                  outcomes: {save: {ability: con, dc: 10, immuneOnSuccess: true, failure: {effect: {conditions: poisoned, ends: {at: start-of-targets-next-turn}}}}}
                """);
        var round = Cue.all(mira.endsTurn(), brute.endsTurn());
        var scene = fightUnder(STANDARD, mira, brute).when(mira.d20(9));

        scene.then(mira).is(Condition.POISONED);
        scene.when(round, mira.d20(10), round, round).then(mira).isNot(Condition.POISONED);
        assertThat(scene.playersLog()).noneMatch(line -> line.contains("Stench"));
    }
}
