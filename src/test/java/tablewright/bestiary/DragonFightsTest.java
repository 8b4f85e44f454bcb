package tablewright.bestiary;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.FRIGHTENED;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.Condition.UNCONSCIOUS;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;

@QuarkusTest
class DragonFightsTest extends CreatureScenes {
    @Test
    void aBreathDealsHalfOnASaveAndComesBackOnAFiveOrSix() {
        var dragon = srd("young-red-dragon");
        var scene = fight(dragon, mira).when(dragon.picks("Fire Breath"), mira.d20(17), dragon.d6(all(16, 3)));
        scene.then(mira).hasLost(24);
        scene.when(dragon.endsTurn(), mira.endsTurn());
        assertThat(scene.askedAfter(dragon.d6(4)).labels()).doesNotContain("Fire Breath");
        scene.when(dragon.d6(5), dragon.picks("Fire Breath"), mira.d20(16), dragon.d6(all(16, 3)))
                .then(mira)
                .hasLost(24 + 48);
    }

    @Test
    void aMetallicDragonsBreathsShareOneRechargeAndDamageWakesASleeper() {
        var dragon = srd("brass-dragon-wyrmling");
        var scene = fight(dragon, mira).when(dragon.picks("Sleep Breath"), mira.d20(10));
        scene.then(mira).is(UNCONSCIOUS);
        hurt(scene, mira, "1 fire").then(mira).isNot(UNCONSCIOUS);
        assertThat(scene.askedAfter(dragon.endsTurn(), mira.endsTurn(), dragon.d6(1))
                        .labels())
                .doesNotContain("Fire Breath", "Sleep Breath");
    }

    @Test
    void frightfulPresenceIsPartOfTheMultiattackAndASaveEndsItForGood() {
        var dragon = srd("adult-red-dragon");
        var scene = fight(dragon, mira).when(dragon.picks("Frightful Presence"), mira.d20(18));
        scene.then(mira).is(FRIGHTENED);
        scene.when(dragon.picks("Bite"), dragon.attackRoll(2), dragon.d10(1, 1), dragon.d6(1, 1))
                .when(dragon.picks("Claw"), dragon.attackRoll(1), dragon.picks("Claw"), dragon.attackRoll(1))
                .then(mira)
                .hasLost(2 + 8 + 2);
        scene.when(dragon.endsTurn(), mira.endsTurn(), mira.d20(19), dragon.picks("None"))
                .then(mira)
                .isNot(FRIGHTENED);
        assertThat(scene.askedAfter().labels()).contains("Bite").doesNotContain("Frightful Presence");
    }

    @Test
    void aWingAttackCostsTwoOfThreeLegendaryActions() {
        var dragon = srd("adult-red-dragon");
        var oda = srd("guard");
        var scene = fight(mira, oda, dragon)
                .when(
                        mira.endsTurn(),
                        dragon.picks("Wing Attack (costs 2)"),
                        dragon.picks(mira),
                        dragon.picks("done"),
                        mira.d20(20),
                        dragon.d6(4, 4));
        scene.then(mira).hasLost(16).is(PRONE);
        assertThat(scene.askedAfter(oda.endsTurn()).labels())
                .containsExactly("Detect", "Tail Attack", "None until its turn", "None");
    }

    @Test
    void legendaryResistanceTurnsThreeFailuresADay() {
        var dragon = srd("adult-red-dragon");
        var trip = new SaveEffect("Trip", Ability.DEX, 25, null, false, PRONE, false, Potency.SPELL);
        var scene = fight(mira, dragon);
        for (int use = 0; use < 3; use++) {
            scene.forcing(mira, trip, dragon).when(dragon.d20(2), dragon.picks("Use it"));
            scene.then(dragon).isNot(PRONE);
        }
        scene.forcing(mira, trip, dragon).when(dragon.d20(2)).then(dragon).is(PRONE);
    }
}
