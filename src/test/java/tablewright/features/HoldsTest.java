package tablewright.features;

import static tablewright.features.Cast.brute;
import static tablewright.features.Cast.fighter;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.content.Condition;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;

class HoldsTest {
    private static final String SWALLOW = """
            - {name: Bite, use: attack, outcomes: {grapple: {escape: 12}}}
            - name: Swallow
              use: bonus-action
              requires: {is: target-held}
              outcomes: {swallow: {ongoing: 5 acid, limit: 1, coughsUpAfter: 6, coughDc: 14}}
            """;

    private final Figurine mira = fighter("Mira");
    private final Figurine tom = fighter("Tom");

    @Test
    void aGrappleOccupiesTheAttackAndSqueezesUntilItEnds() {
        var brute = brute("""
                - {name: Bite, use: attack, outcomes: {grapple: {escape: 12, conditions: [restrained, blinded], ongoing: 2 bludgeoning, occupies: true}}}
                - {name: Sure, requires: [with: Bite, is: target-held], modifiers: {has: always-hits}}
                - {name: Drop, use: free, requires: [is: holding, is: target-held], outcomes: release}
                """);
        var scene = fightUnder(STANDARD, brute, mira, tom)
                .when(
                        brute.attacks(),
                        brute.picks(mira),
                        brute.attackRoll(10),
                        brute.endsTurn(),
                        mira.endsTurn(),
                        tom.endsTurn());

        scene.then(mira)
                .is(Condition.GRAPPLED)
                .is(Condition.RESTRAINED)
                .is(Condition.BLINDED)
                .hasLost(4 + 2);
        scene.when(brute.attacks()).then(mira).hasLost(4 + 2 + 4);
        scene.when(brute.picks("Drop")).then(mira).hasEffects();
    }

    @Test
    void whatComesWithAGrappleEndsWithIt() {
        var brute = brute("- {name: Bite, use: attack, outcomes: {grapple: {escape: 12, conditions: blinded}}}");

        fightUnder(STANDARD, brute, mira)
                .when(brute.attacks(), brute.attackRoll(10))
                .given(brute, Condition.STUNNED)
                .untilAsked()
                .then(mira)
                .hasEffects();
    }

    @Test
    void aClingingCreatureFeedsOnItsOwnTurnsUntilPulledOff() {
        var brute = brute(
                "- {name: Bite, use: attack, outcomes: {grapple: {attaches: true, ongoing: 3 untyped, onItsTurn: true}}}");
        var scene = fightUnder(STANDARD, brute, mira, tom)
                .when(
                        brute.attacks(),
                        brute.picks(mira),
                        brute.attackRoll(10),
                        brute.endsTurn(),
                        mira.endsTurn(),
                        tom.endsTurn(),
                        brute.endsTurn());

        scene.then(mira).hasLost(4 + 3).isNot(Condition.GRAPPLED);
        scene.when(mira.endsTurn(), tom.picks("Help Mira: Clung to")).then(mira).hasEffects();
    }

    @Test
    void halfOfTheDamageGoesToTheOneHeld() {
        var brute = brute("""
                - {name: Bite, use: attack, outcomes: {grapple: {escape: 12}}}
                - {name: Transfer, modifiers: {has: shares-damage-with-held}}
                """);
        var scene = fightUnder(STANDARD, brute, mira)
                .when(brute.attacks(), brute.attackRoll(10))
                .byHand(Cast.hurt(brute, "9 fire"));

        scene.then(brute).hasLost(4);
        scene.then(mira).hasLost(4 + 5);
    }

    @Test
    void theSwallowedAreDigestedOutOfReachAndFreedByDeath() {
        var brute = brute(SWALLOW);
        var other = Figurine.monster("Cub").attack("Nip", 0, Attacks.slashing("1"));
        var scene = fightUnder(STANDARD, brute, other, mira, tom)
                .when(
                        brute.attacks(),
                        brute.picks(mira),
                        brute.attackRoll(10),
                        brute.picks("Swallow"),
                        brute.endsTurn())
                .when(other.attacks(), other.attackRoll(10), other.endsTurn())
                .when(mira.attacks(), mira.attackRoll(2, 2), mira.endsTurn(), tom.endsTurn(), brute.endsTurn());

        scene.then(tom).hasLost(1);
        scene.then(mira).hasEffects("Swallowed").is(Condition.BLINDED).hasLost(4 + 5);
        scene.byHand(Cast.hurt(brute, "100 fire"))
                .when(other.endsTurn())
                .then(mira)
                .hasEffects("Prone");
    }

    @Test
    void enoughDamageFromInsideForcesASaveToKeepItDown() {
        var brute = brute(SWALLOW);
        var swallowing = Cue.all(
                brute.attacks(),
                brute.attackRoll(10),
                brute.picks("Swallow"),
                brute.endsTurn(),
                mira.attacks(),
                mira.attackRoll(10, 10));

        fightUnder(STANDARD, brute, mira)
                .when(swallowing, brute.d20(14), mira.endsTurn())
                .then(mira)
                .hasEffects("Swallowed");
        fightUnder(STANDARD, brute, mira)
                .when(swallowing, brute.d20(13))
                .then(mira)
                .hasEffects("Prone");
    }

    @Test
    void theEngulfedShareItsSpaceAndCanForceTheirWayOut() {
        var brute = brute(
                        "- {name: Engulf, use: action, affects: {picked: {within: 5}}, outcomes: {swallow: {escape: 12, seesOut: true}}}")
                .at(3, 3);
        var hero = mira.at(4, 3);
        var scene = fightUnder(STANDARD, brute, hero).when(brute.picks("Engulf"), brute.endsTurn());

        scene.then(hero).isAt(3, 3).is(Condition.RESTRAINED).isNot(Condition.BLINDED);
        scene.when(hero.picks("Get out"), hero.d20(12), brute.picks("E4"))
                .then(hero)
                .hasEffects()
                .isAt(4, 3);
    }

    @Test
    void aPullBringsTheTargetUpToItsSpace() {
        var brute = brute("- {name: Reel, use: action, affects: {picked: {within: 50}}, outcomes: {pull: 25}}")
                .at(0, 0);
        var hero = mira.at(4, 0);

        fightUnder(STANDARD, brute, hero).when(brute.picks("Reel")).then(hero).isAt(1, 0);
    }
}
