package tablewright.features;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.features.Cast.brute;
import static tablewright.features.Cast.fighter;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Size;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Rest;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;

class AttackFeaturesTest {
    private static final String POUNCE = """
            - name: Pounce
              trigger: hit
              requires: [with: Bite, charged: 20]
              outcomes: [damage: 1d6 untyped, save: {ability: str, dc: 13, failure: {condition: prone}}]
            - name: Maul
              use: bonus-action
              trigger: hit
              requires: [charged: 20, target-has: prone]
              outcomes: {attack: {attacks: Bite}}
            """;

    private final Figurine mira = fighter("Mira");
    private final Figurine tom = fighter("Tom");

    @Test
    void aRidersSaveFollowsAHitAndItsDamageIsNotDoubled() {
        var brute = brute("- {name: Bite, use: attack, outcomes: {save: {ability: con, dc: 11, damage: 2d6 poison}}}");

        fightUnder(STANDARD, brute, mira)
                .when(brute.attacks(), brute.attackRoll(9))
                .then(mira)
                .isUnhurt();
        fightUnder(STANDARD, brute, mira)
                .when(brute.attacks(), brute.attackRoll(10), mira.d20(11))
                .then(mira)
                .hasLost(4);
        fightUnder(STANDARD, brute, mira)
                .when(brute.attacks(), brute.attackRoll(20), mira.d20(10), brute.d6(1, 2))
                .then(mira)
                .hasLost(7);
    }

    @Test
    void anAttackCanNeedACertainTargetAndHaveLimitedUses() {
        var brute = brute("""
                - {name: Bite, use: attack, limit: {per-day: 1}, requires: [target-has: prone, target-size: medium, target-type: humanoid]}
                """).multiattack("Bite", "Bite");
        var giant = fighter("Ymir").size(Size.LARGE);
        var scene = fightUnder(STANDARD, brute, mira, tom, giant).given(giant, Condition.PRONE);

        assertThat(scene.askedAfter().labels()).doesNotContain("Bite");
        scene.given(tom, Condition.PRONE)
                .when(brute.attacks(), brute.attackRoll(10, 10))
                .then(tom)
                .hasLost(4);
        assertThat(scene.askedAfter().labels()).doesNotContain("Bite");
    }

    @Test
    void aSecondAttackCanNeedTheFirstToHit() {
        var brute = brute("- {name: Beak, use: attack, requires: {already-hit: {attack: Bite}}}")
                .attack("Beak", 0, Attacks.slashing("1"))
                .multiattack("Bite", "Beak");
        var scene = fightUnder(STANDARD, brute, mira);

        assertThat(scene.askedAfter(brute.attacks(), brute.attackRoll(9)).labels())
                .doesNotContain("Beak");
        assertThat(scene.askedAfter(brute.attacks(), brute.attackRoll(10)).labels())
                .contains("Beak");
    }

    @Test
    void withNoMapAChargeIsDeclared() {
        var brute = brute(POUNCE.replace("with: Bite,", "with: Bite, not: {target-has: prone},"));

        fightUnder(STANDARD, brute, mira)
                .when(brute.attacks(), brute.attackRoll(10))
                .then(mira)
                .hasLost(4);
        fightUnder(STANDARD, brute, mira)
                .when(
                        brute.picks("charge"),
                        brute.attacks(),
                        brute.attackRoll(20),
                        brute.d6(1, 2),
                        mira.d20(12),
                        brute.picks("Use it"),
                        brute.attackRoll(2, 10))
                .then(mira)
                .hasLost(4 + 3 + 4)
                .is(Condition.PRONE);
    }

    @Test
    void onTheMapAChargeMustCloseTheDistance() {
        var brute = brute(POUNCE).at(0, 0);
        var far = mira.at(5, 0);
        var near = tom.at(3, 0);

        fightUnder(STANDARD, brute, far)
                .when(brute.movesTo(4, 0), brute.attacks(), brute.attackRoll(10), brute.d6(3), far.d20(13))
                .then(far)
                .hasLost(7)
                .isNot(Condition.PRONE);
        fightUnder(STANDARD, brute, near)
                .when(brute.movesTo(0, 2), brute.movesTo(2, 0), brute.attacks(), brute.attackRoll(10))
                .then(near)
                .hasLost(4);
    }

    @Test
    void packTacticsNeedsAnAbleAllyBesideTheTargetAndStaysSecret() {
        var brute = brute("- {name: Pack Tactics, requires: {is: ally-beside-target}, modifiers: {advantage: attacks}}")
                .at(0, 0);
        var target = mira.at(1, 0);
        var ally = Figurine.monster("Cub").at(2, 0);

        var scene = fightUnder(STANDARD, brute, target, ally).when(brute.attacks(), brute.attackRoll(2, 10));

        scene.then(target).hasLost(4);
        assertThat(scene.log()).anyMatch(line -> line.contains("Pack Tactics"));
        assertThat(scene.playersLog()).noneMatch(line -> line.contains("Pack Tactics"));
        fightUnder(STANDARD, brute, target, ally)
                .given(ally, Condition.STUNNED)
                .when(brute.attacks(), brute.attackRoll(2))
                .then(target)
                .isUnhurt();
        fightUnder(STANDARD, brute, target, ally.at(3, 0))
                .when(brute.attacks(), brute.attackRoll(2))
                .then(target)
                .isUnhurt();
    }

    @Test
    void sneakAttackComesOnceATurn() {
        var brute = brute("""
                - name: Sneak Attack
                  trigger: hit
                  limit: once-a-turn
                  requires: [is: weapon-attack, any: [is: advantage, is: ally-beside-target], not: {is: disadvantage}]
                  outcomes: {damage: 1d6 untyped}
                """).multiattack("Bite", "Bite");
        var hit = Cue.all(brute.attacks(), brute.attackRoll(10, 10));

        fightUnder(STANDARD, brute, mira)
                .given(mira, Condition.RESTRAINED)
                .when(hit, brute.d6(5), hit, brute.endsTurn(), mira.endsTurn(), hit, brute.d6(2))
                .then(mira)
                .hasLost(3 * 4 + 5 + 2);
    }

    @Test
    void anAssassinOutdoesTheSlowAndTheSurprised() {
        var brute = brute("""
                - {name: First, requires: [is: first-round, is: target-yet-to-act], modifiers: {advantage: attacks}}
                - {name: Kill, requires: {is: target-surprised}, modifiers: {has: always-critical}}
                - {name: Deep, trigger: hit, requires: {is: critical}, outcomes: {damage: 5 necrotic}}
                """);
        var unready = tom.entering(Combatant::surprised);

        fightUnder(STANDARD, brute, unready)
                .when(brute.attacks(), brute.attackRoll(2, 10))
                .then(unready)
                .hasLost(9);
        fightUnder(STANDARD, mira, brute)
                .when(mira.endsTurn(), brute.attacks(), brute.attackRoll(10))
                .then(mira)
                .hasLost(4);
    }

    @Test
    void aSwarmAtHalfStrengthRollsHalfItsDiceAndNeverHeals() {
        var swarm = Cast.having(Figurine.monster("Swarm").attack("Bites", 0, Attacks.slashing("2d6")), """
                - {name: Swarm, modifiers: {has: no-healing}}
                - {name: Swarm, requires: {is: half-hit-points}, modifiers: {has: half-damage-dice}}
                """);

        fightUnder(STANDARD, swarm, mira)
                .byHand(Cast.hurt(swarm, "14 fire"))
                .when(swarm.attacks(), swarm.attackRoll(10), swarm.d6(3, 3));
        var scene = fightUnder(STANDARD, swarm, mira)
                .byHand(Cast.hurt(swarm, "15 fire"))
                .when(swarm.attacks(), swarm.attackRoll(10), swarm.d6(3));

        scene.then(mira).hasLost(3);
        scene.byHand(dm -> dm.heal(scene.the(swarm), Dice.flat(5))).then(swarm).hasHitPoints(15);
    }

    @Test
    void parryIsOfferedOnlyWhenItWouldHelpAndTakesTheReaction() {
        var knight = Cast.having(Figurine.monster("Knight").wielding(Gear.SPEAR), """
                - {name: Parry, use: reaction, trigger: would-be-hit, requires: [is: melee, is: sees-target, is: armed], outcomes: {deflect: 2}}
                """);
        var hero = mira.attacksPerAction(3);

        fightUnder(STANDARD, hero, knight)
                .when(hero.attacks(), hero.attackRoll(12))
                .when(hero.attacks(), hero.attackRoll(11), knight.picks("Use it"))
                .when(hero.attacks(), hero.attackRoll(11))
                .then(knight)
                .hasLost(12);
    }

    @Test
    void aHeatedBodyBurnsWhoeverHitsItInMelee() {
        var brute =
                brute("- {name: Heat, trigger: was-hit, requires: [is: melee, within: 5], outcomes: {damage: 3 fire}}");
        var mage = Figurine.hero("Ann").rangedSpell("Ray", 0, Attacks.fire("1"));

        var scene = fightUnder(STANDARD, mira, mage, brute)
                .when(mira.attacks(), mira.attackRoll(10), mira.endsTurn(), mage.attacks(), mage.attackRoll(10));

        scene.then(mira).hasLost(3);
        scene.then(mage).isUnhurt();
    }

    @Test
    void fellingSomebodyGivesABonusAttackOnAnother() {
        var brute = brute(
                "- {name: Rampage, use: bonus-action, trigger: fells, requires: {is: own-turn}, affects: self, outcomes: {attack: {attacks: Bite}}}");
        var frail = mira.hitPoints(4);

        fightUnder(STANDARD, brute, frail, tom)
                .when(
                        brute.attacks(),
                        brute.picks(frail),
                        brute.attackRoll(10),
                        brute.picks("Use it"),
                        brute.picks(tom),
                        brute.attackRoll(10))
                .then(tom)
                .hasLost(4);
    }

    @Test
    void drainingLowersTheMaximumUntilALongRestAndFeedsTheDrainer() {
        var brute = Cast.having(
                Figurine.monster("Leech").attack("Bite", 0, Attacks.slashing("4"), Damage.parse("6 necrotic")),
                "- {name: Bite, use: attack, outcomes: [drain: necrotic, feed: necrotic]}");
        var scene = fightUnder(STANDARD, brute, mira)
                .byHand(Cast.hurt(brute, "10 fire"))
                .when(brute.attacks(), brute.attackRoll(10));

        scene.then(brute).hasHitPoints(26);
        assertThat(scene.the(mira).maxHitPoints()).isEqualTo(24);
        assertThat(scene.the(mira).vitals().lasting())
                .extracting(Effect::label)
                .containsExactly("Hit point maximum -6");
        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.LONG));
        assertThat(scene.the(mira).maxHitPoints()).isEqualTo(30);
    }

    @Test
    void lostStrengthWeakensAttacksAndKillsAtZero() {
        var brute = brute("- {name: Bite, use: attack, outcomes: {weaken: {ability: str, amount: 5}}}");
        var scene = fightUnder(STANDARD, brute, mira, tom)
                .when(
                        brute.attacks(),
                        brute.picks(mira),
                        brute.attackRoll(10),
                        brute.endsTurn(),
                        mira.attacks(),
                        mira.attackRoll(13));

        scene.then(brute).hasLost(6 - 3);
        scene.when(mira.endsTurn(), tom.endsTurn(), brute.attacks(), brute.picks(mira), brute.attackRoll(10))
                .then(mira)
                .is(Life.DEAD);
    }

    @Test
    void aPoisonThatDropsItsVictimLeavesItStable() {
        var brute = brute(
                "- {name: Bite, use: attack, outcomes: {if: {requires: {is: target-at-zero}, then: {fate: is-stable}}}}");
        var frail = mira.hitPoints(4);

        fightUnder(STANDARD, brute, frail, tom)
                .when(brute.attacks(), brute.picks(frail), brute.attackRoll(10))
                .then(frail)
                .is(Life.STABLE);
    }

    @Test
    void traitsThatSetEachOtherOffComeToAnEnd() {
        String thorns =
                "- {name: Thorns, trigger: damaged, affects: {around: {within: 5}}, outcomes: [itself: {heal: 1}, damage: 1 fire]}";
        var brute = brute(thorns);
        var hero = Cast.having(mira, thorns);

        var scene = fightUnder(STANDARD, brute, hero).byHand(Cast.hurt(brute, "5 fire"));

        scene.then(brute).hasLost(5 - 1 + 1);
        scene.then(hero).hasLost(1 - 1);
    }
}
