package tablewright.rules.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.movement.Maps.beast;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightOn;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Size;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

class MountsTest {
    private final Figurine mira = hero("Mira").wielding(MACE);
    private final Figurine horse =
            beast(hero("Horse"), Map.of()).size(Size.LARGE).speed(60).score(Ability.INT, 2);
    private final Figurine orc = monster("Orc").wielding(MACE);
    private final Cue mounts = Cue.all(mira.picks("mount-horse"), mira.picks("yes"));

    private Scene onTheMap() {
        return fightOn(BattleMap.empty(40, 10), STANDARD, mira.at(0, 0), horse.at(1, 0), orc.at(10, 2));
    }

    private Scene withNoMap() {
        return fightUnder(STANDARD, mira, horse, orc);
    }

    private void push(Scene scene, Figurine pushed) {
        scene.fight().geometry().push(scene.fight(), scene.the(orc), scene.the(pushed), 5, false);
    }

    @Test
    void mountingCostsHalfTheSpeedAndIsDoneOnceATurn() {
        var scene = onTheMap().when(mounts);
        scene.then(mira).isAt(1, 0).hasFeetLeft(15);
        assertThat(scene.offeredAfter()).doesNotContain("dismount");
        scene.when(mira.endsTurn(), orc.endsTurn(), mira.picks("dismount"), mira.picks("D2"));
        scene.then(mira).isAt(3, 1).hasFeetLeft(15);
        scene.then(horse).hasEffects();
    }

    @Test
    void aMountIsLargerAndWithinFiveFeet() {
        assertThat(fightOn(BattleMap.empty(40, 10), STANDARD, mira.at(0, 0), horse.at(2, 0), orc)
                        .offeredAfter())
                .doesNotContain("mount-horse");
        horse.size(Size.MEDIUM);
        assertThat(onTheMap().offeredAfter()).doesNotContain("mount-horse");
    }

    @Test
    void aControlledMountMovesAndDashesOnItsRidersTurnAndHasNoneOfItsOwn() {
        var scene = onTheMap().when(mounts, mira.picks("mount-dash"), mira.movesTo(25, 0));
        scene.then(horse).isAt(25, 0).hasFeetLeft(0);
        scene.then(mira).isAt(25, 0);
        assertThat(scene.the(mira).budget().has(Cost.ACTION)).isTrue();
        assertThat(scene.askedAfter(mira.endsTurn()).who()).isEqualTo(orc.id());
    }

    @Test
    void aControlledMountHasThreeActions() {
        assertThat(withNoMap().offeredAfter(mounts))
                .filteredOn(it -> it.startsWith("mount-"))
                .containsExactly("mount-dash", "mount-disengage", "mount-dodge");
    }

    @Test
    void anIntelligentMountKeepsItsTurnAndCarriesItsRider() {
        horse.score(Ability.INT, 10);
        var scene = onTheMap().when(mira.picks("mount-horse"));
        assertThat(scene.offeredAfter()).doesNotContain("move", "mount-dash");
        scene.when(mira.endsTurn(), horse.movesTo(4, 4)).then(mira).isAt(4, 4);
    }

    @Test
    void theRiderReachesFromTheMountsSpaceAndEitherCanTakeTheOpportunityAttack() {
        var scene = onTheMap().when(mounts, mira.movesTo(8, 0), mira.attacks(), mira.attackRoll(2));
        assertThat(scene.offeredAfter(mira.movesTo(6, 0), orc.attacks())).containsExactly("mira", "horse");
    }

    @Test
    void aRiderWhoseMountIsPushedSavesAtTenOrFallsProneBesideIt() {
        var kept = withNoMap().when(mounts);
        push(kept, horse);
        kept.when(mira.endsTurn(), mira.d20(10)).then(mira).isNot(PRONE);
        assertThat(kept.the(mira).effects().has(Riding.class)).isTrue();

        var thrown = onTheMap().when(mounts);
        push(thrown, horse);
        thrown.when(mira.endsTurn(), mira.d20(9), mira.picks("C1"))
                .then(mira)
                .is(PRONE)
                .isAt(2, 0);
        thrown.then(horse).isAt(0, 0).hasEffects();
    }

    @Test
    void aRiderWhoIsKnockedProneMakesTheSameSave() {
        var scene = withNoMap().when(mounts);
        scene.the(mira).effects().add(PRONE, Expiry.NEVER);
        scene.when(mira.endsTurn(), mira.d20(10)).then(mira).isNot(PRONE);
        scene.the(mira).effects().add(PRONE, Expiry.NEVER);
        scene.when(mira.d20(9)).then(mira).is(PRONE);
        assertThat(scene.the(mira).effects().has(Riding.class)).isFalse();
    }

    @Test
    void whenTheMountFallsTheReactionLandsTheRiderOnItsFeet() {
        for (boolean leaps : List.of(true, false)) {
            var scene = withNoMap().when(mounts);
            scene.the(horse).effects().add(PRONE, Expiry.NEVER);
            scene.when(mira.endsTurn(), mira.picks(leaps ? "yes" : "no"));
            assertThat(scene.the(mira).has(PRONE)).isEqualTo(!leaps);
            assertThat(scene.the(mira).budget().has(Cost.REACTION)).isEqualTo(!leaps);
            assertThat(scene.the(mira).effects().has(Riding.class)).isFalse();
        }
    }

    @Test
    void aRideThatTheDmEndsByHandLeavesTheTwoSideBySide() {
        var scene = onTheMap().when(mounts);
        scene.byHand(dm -> dm.lift(scene.the(mira), "Mounted")).when(mira.endsTurn());
        assertThat(scene.fight().geometry().distance(scene.the(mira), scene.the(horse), false))
                .isEqualTo(5);
    }
}
