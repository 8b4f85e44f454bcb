package tablewright.rules.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static tablewright.rules.movement.Maps.beast;
import static tablewright.rules.movement.Maps.costs;
import static tablewright.rules.movement.Maps.drawn;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightOn;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Size;
import tablewright.rules.fight.effects.Afflicted;
import tablewright.rules.fight.effects.Held;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Sidestep;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;
import tablewright.testing.Rule;

class WalkingTest {
    private final Figurine mira = hero("Mira").at(0, 0);
    private final Figurine orc = monster("Orc").at(19, 0);

    /** One square wide and twenty long, beginning as drawn. */
    private Scene corridor(String start, Figurine... others) {
        var cast = Stream.concat(Stream.of(mira, orc), Stream.of(others)).toArray(Figurine[]::new);
        return fightOn(drawn(start + ".".repeat(20 - start.length())), STANDARD, cast);
    }

    @Test
    void everySquareInReachIsOfferedAndADiagonalIsFiveFeet() {
        var scene = fightOn(BattleMap.empty(20, 20), STANDARD, mira.at(9, 9), orc);
        assertThat(costs(scene, mira)).hasSize(13 * 13 - 1).contains(entry("K11", 5), entry("P16", 30));
        scene.when(mira.movesTo(13, 11)).then(mira).isAt(13, 11).hasFeetLeft(10);
        assertThat(scene.log()).contains("Mira moves 20 ft. to N12 and has 10 ft. left.");
        assertThat(costs(scene, mira)).hasSize(5 * 5 - 1);
    }

    @Test
    void stayingCostsNothing() {
        corridor("")
                .when(mira.picks("move"), mira.picks("stay"))
                .then(mira)
                .isAt(0, 0)
                .hasFeetLeft(30);
    }

    @Test
    void droppingProneIsFree() {
        corridor("")
                .when(mira.picks("drop-prone"))
                .then(mira)
                .is(Condition.PRONE)
                .hasFeetLeft(30);
    }

    @Test
    void nobodyCutsTheCornerOfAWall() {
        var scene = fightOn(drawn(".#..#.", "....##"), STANDARD, mira, orc.at(5, 0));
        assertThat(costs(scene, mira)).contains(entry("B2", 10), entry("C1", 20), entry("D1", 20));
    }

    @Test
    void difficultTerrainCostsDoubleHoweverManyKindsItIsOf() {
        assertThat(costs(corridor(".:%h"), mira)).containsExactly(entry("B1", 10), entry("C1", 20), entry("D1", 30));
    }

    @Test
    void crawlingThroughDifficultTerrainCostsThreeFeetAFoot() {
        assertThat(costs(corridor("..:").given(mira, Condition.PRONE), mira))
                .containsExactly(entry("B1", 10), entry("C1", 25));
    }

    @Test
    void swimmingAndClimbingCostDoubleWithoutTheSpeedForThem() {
        assertThat(costs(corridor(".~^"), mira)).contains(entry("B1", 10), entry("C1", 20));
        beast(mira, Map.of(Nature.Gait.SWIM, 30));
        assertThat(costs(corridor(".~^"), mira)).contains(entry("B1", 5), entry("C1", 15));
        beast(mira, Map.of(Nature.Gait.CLIMB, 30));
        assertThat(costs(corridor(".~^"), mira)).contains(entry("B1", 10), entry("C1", 15));
    }

    @Test
    void aFlierIgnoresTheGroundAndWhatItWalksCountsAgainstItsFlight() {
        beast(mira, Map.of(Nature.Gait.FLY, 60));
        var scene = corridor(".:%~h");
        assertThat(costs(scene, mira)).hasSize(12).contains(entry("M1", 60));
        assertThat(costs(scene.when(mira.movesTo(8, 0)), mira))
                .contains(entry("M1", 20))
                .doesNotContainKey("N1");
    }

    @Test
    void anAllysSpaceIsDifficultTerrainAndNoPlaceToStop() {
        assertThat(costs(corridor("", hero("Bram").at(1, 0)), mira))
                .doesNotContainKey("B1")
                .contains(entry("C1", 15));
    }

    @Test
    void anEnemyBarsTheWayUnlessItIsTwoSizesApart() {
        var rat = monster("Rat").at(2, 0);
        assertThat(costs(corridor("", rat.size(Size.SMALL)), mira)).containsOnlyKeys("B1");
        assertThat(costs(corridor("", rat.size(Size.TINY)), mira)).contains(entry("D1", 20));
    }

    @Test
    void aHiddenCreatureChangesNoOptionAndIsFoundByRunningIntoIt() {
        var scene = corridor("", monster("Lurker").undiscovered().at(3, 0));
        assertThat(costs(scene, mira)).isEqualTo(costs(corridor(""), mira));
        scene.when(mira.movesTo(5, 0)).then(mira).isAt(2, 0).hasFeetLeft(20);
        assertThat(scene.playersLog()).contains("Mira runs into Lurker.");
    }

    @Test
    void theFrightenedComeNoCloser() {
        mira.at(3, 0);
        var scene = corridor("").given(mira, new Afflicted(Condition.FRIGHTENED, orc.id()));
        assertThat(costs(scene, mira)).containsOnlyKeys("A1", "B1", "C1");
    }

    @Test
    void draggingHalvesSpeedUnlessTheLoadIsTwoSizesSmaller() {
        var captive = monster("Captive").at(0, 0);
        var held = new Held(mira.id(), "", 5, 0, false);
        mira.at(1, 0);
        var scene = corridor("", captive).given(captive, held);
        assertThat(costs(scene, mira)).containsExactly(entry("C1", 10), entry("D1", 20), entry("E1", 30));
        scene.when(mira.movesTo(4, 0)).then(captive).isAt(3, 0).is(Condition.GRAPPLED);
        assertThat(costs(corridor("", captive.size(Size.TINY)).given(captive, held), mira))
                .contains(entry("H1", 30));
    }

    @Test
    void aLargeCreatureSqueezesThroughADoorAndAHugeOneCannot() {
        var map = drawn("...#....", "........", "...#....", "...#....");
        var scene = fightOn(map, STANDARD, mira.size(Size.LARGE).at(1, 0), orc.at(7, 3));
        assertThat(costs(scene, mira)).contains(entry("D2", 10), entry("E1", 15));
        scene.when(mira.movesTo(3, 1)).then(mira).hasEffects("Squeezing");
        scene.when(mira.movesTo(4, 1)).then(mira).hasEffects().hasFeetLeft(15);
        assertThat(costs(fightOn(map, STANDARD, mira.size(Size.HUGE).at(0, 0), orc), mira))
                .containsOnlyKeys("A2");
    }

    @Test
    void aSqueezingCreatureIsAttackedWithAdvantageAndAttacksWithDisadvantage() {
        var map = drawn("...#....", "........", "...#....");
        fightOn(
                        map,
                        STANDARD,
                        mira.size(Size.LARGE).wielding(Gear.MACE).at(1, 0),
                        orc.wielding(Gear.MACE).at(4, 1))
                .when(mira.movesTo(3, 1), mira.attacks(), mira.attackRoll(19, 2), mira.endsTurn())
                .when(orc.attacks(), orc.attackRoll(2, 19), orc.d6(4))
                .then(mira)
                .hasLost(4);
    }

    @Test
    @Rule("speed.dodge.movement")
    void aSidestepPaysForTerrainOutOfWhatTheMoveLeft() {
        var scene = corridor("......:").when(mira.movesTo(4, 0));
        var grid = scene.fight().geometry();
        assertThat(grid.sidesteps(scene.fight(), scene.the(mira), 10))
                .extracting(Sidestep::key)
                .containsExactly("w");
        scene = corridor("....:").when(mira.movesTo(3, 0));
        grid = scene.fight().geometry();
        var steps = grid.sidesteps(scene.fight(), scene.the(mira), 5);
        assertThat(steps).extracting(Sidestep::cost).containsExactly(5, 10);
        grid.sidestep(scene.fight(), scene.the(mira), steps.get(1).bearing(), 5);
        scene.then(mira).isAt(4, 0).hasFeetLeft(5);
    }

    @Test
    void pushesAndPullsStopAtWhatIsInTheWay() {
        var scene = fightOn(drawn(".....#"), STANDARD, mira, orc.at(2, 0));
        var fight = scene.fight();
        assertThat(fight.geometry().push(fight, scene.the(mira), scene.the(orc), 30, false))
                .isEqualTo(10);
        assertThat(fight.geometry().pull(fight, scene.the(mira), scene.the(orc), 25))
                .isEqualTo(15);
        scene.then(orc).isAt(1, 0);
    }

    @Test
    void aTeleportGoesPastCreaturesButNotOutOfSight() {
        var scene = fightOn(drawn("....#..."), STANDARD, mira, orc.at(1, 0));
        var fight = scene.fight();
        fight.geometry().teleport(fight, scene.the(mira), 30, new Script().add(mira.picks("D1")));
        scene.then(mira).isAt(3, 0);
        assertThatThrownBy(() -> fight.geometry().teleport(fight, scene.the(mira), 30, new Script()))
                .hasMessageContaining("[C1, A1, D1]");
    }
}
