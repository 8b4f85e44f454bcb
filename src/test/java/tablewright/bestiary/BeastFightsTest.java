package tablewright.bestiary;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.BLINDED;
import static tablewright.rules.content.Condition.GRAPPLED;
import static tablewright.rules.content.Condition.PARALYZED;
import static tablewright.rules.content.Condition.POISONED;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.Condition.RESTRAINED;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Life;
import tablewright.rules.testing.Cue;

@QuarkusTest
class BeastFightsTest extends CreatureScenes {
    @Test
    void aWolfHasAdvantageOnlyInAPackAndItsBiteTrips() {
        var wolf = srd("wolf");
        fight(wolf, mira)
                .when(wolf.attacks(), wolf.attackRoll(6), wolf.d4(1, 1), mira.d20(11))
                .then(mira)
                .hasLost(4)
                .isNot(PRONE);
        fight(wolf, srd("wolf").withId("other"), mira)
                .when(wolf.attacks(), wolf.attackRoll(1, 6), wolf.d4(1, 1), mira.d20(10))
                .then(mira)
                .is(PRONE);
    }

    @Test
    void aGiantToadHoldsSwallowsDigestsAndLetsGoWhenItDies() {
        var toad = srd("giant-toad");
        var scene = fight(toad, mira, srd("frog"));
        assertThat(scene.askedAfter().labels()).doesNotContain("Swallow");
        scene.when(toad.attacks(), toad.attackRoll(10), toad.d10(1), toad.d10(1));
        scene.then(mira).hasLost(4).is(GRAPPLED).is(RESTRAINED);
        var round = Cue.all(toad.endsTurn(), mira.endsTurn(), srd("frog").endsTurn());
        scene.when(round, toad.picks("Swallow"), toad.attackRoll(10, 10), toad.d10(1), toad.d10(1));
        scene.then(mira).hasLost(8).is(BLINDED).is(RESTRAINED).isNot(GRAPPLED);
        scene.when(round, toad.d6(2, 3, 4)).then(mira).hasLost(8 + 9);
        hurt(scene, toad, "39 slashing").untilAsked().then(mira).is(PRONE).isNot(RESTRAINED);
    }

    @Test
    void aLionThatChargesKnocksDownAndBitesAsABonusAction() {
        var lion = srd("lion");
        fight(lion, mira)
                .when(
                        lion.picks("charge"),
                        lion.picks("Claw"),
                        lion.attackRoll(10),
                        lion.d6(1),
                        mira.d20(12),
                        lion.picks("Use it"),
                        lion.attackRoll(2, 10),
                        lion.d8(1))
                .then(mira)
                .is(PRONE)
                .hasLost(4 + 4);
    }

    @Test
    void aBoarsChargeAddsADieAndItShrugsOffOneSmallLastBlow() {
        var boar = srd("boar");
        var scene = fight(boar, mira)
                .when(boar.picks("charge"), boar.attacks(), boar.attackRoll(10), boar.d6(2), boar.d6(5), mira.d20(11));
        scene.then(mira).hasLost(2 + 1 + 5).isNot(PRONE);
        hurt(hurt(scene, boar, "7 fire"), boar, "7 fire").then(boar).hasHitPoints(1);
        hurt(scene, boar, "1 fire").then(boar).is(Life.DEAD);
    }

    @Test
    void aGiantSpidersVenomLeavesItsPreyStableAndParalyzed() {
        var spider = srd("giant-spider");
        var pip = mira.hitPoints(10);
        fight(spider, pip, srd("guard").withId("oda"))
                .when(spider.picks("Bite"), spider.attackRoll(10), spider.d8(1), pip.d20(10), spider.d8(4, 4))
                .then(pip)
                .is(Life.STABLE)
                .is(POISONED)
                .is(PARALYZED);
    }

    @Test
    void aTyrannosaurusCannotBiteAndLashTheSameCreature() {
        var rex = srd("tyrannosaurus-rex");
        var scene = fight(rex, mira);
        assertThat(scene.askedAfter().labels()).contains("Bite", "Tail");
        assertThat(scene.askedAfter(rex.picks("Bite"), rex.attackRoll(1)).labels())
                .doesNotContain("Tail");
    }

    @Test
    void aSwarmAtHalfItsHitPointsRollsHalfItsDiceAndCannotBeHealed() {
        var rats = srd("swarm-of-rats");
        var scene = hurt(fight(rats, mira), rats, "12 fire");
        scene.when(rats.attacks(), rats.attackRoll(10), rats.d6(4)).then(mira).hasLost(4);
        scene.byHand(dm -> dm.heal(scene.the(rats), Dice.flat(5))).then(rats).hasLost(12);
    }
}
