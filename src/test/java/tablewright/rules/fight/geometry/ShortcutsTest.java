package tablewright.rules.fight.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.content.Size;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;
import tablewright.rules.testing.Figurine;

/** What bots find by a short cut must be what the long way finds, on random maps with walls and without. */
class ShortcutsTest {
    private static final int SIDE = 16;
    private static final int MAPS = 40;
    private static final Ruleset RULES =
            RuleBook.assemble(RuleBook.preset("standard").choices());

    @Test
    void aSphereHoldsTheSquaresWhoseCentersAreInsideIt() {
        for (int feet = 1; feet <= 40; feet++) {
            var sphere = Stencil.sphere(feet / 5.0);
            for (var square : new Window(-9, -9, 19, 19).squares()) {
                assertThat(sphere.holds(square.x(), square.y()))
                        .isEqualTo(5 * Math.hypot(square.x() + 0.5, square.y() + 0.5) <= feet);
            }
        }
    }

    @Test
    void theBestAimIsTheFirstOnOffer() {
        for (int seed = 0; seed < MAPS; seed++) {
            var map = map(seed);
            var fight = fight(map, seed);
            for (var area : List.of(Area.sphere(20, 30), Area.sphere(7, 60), Area.cube(15, 0), Area.cube(10, 40))) {
                var aiming =
                        new Aiming(Ground.of(map), fight, fight.combatants().get(0), area);
                var best = aiming.best();
                assertThat(best.isEmpty()).isEqualTo(aiming.firstTwo().isEmpty());
                best.ifPresent(it -> assertThat(it).isEqualTo(aiming.every().get(0)));
            }
        }
    }

    @Test
    void aWallThatIsOutOfReachChangesNoWay() {
        var open = BattleMap.empty(2 * SIDE, SIDE);
        var walled = new BattleMap(2 * SIDE, SIDE, List.of(new Square(2 * SIDE - 1, 0)), List.of(), List.of());
        for (int seed = 0; seed < MAPS; seed++) {
            var fight = fight(open, seed);
            assertThat(ways(open, fight)).isEqualTo(ways(walled, fight));
        }
    }

    @Test
    void whoeverCanHeadForAGoalHasAWayTowardIt() {
        int heading = 0;
        for (int seed = 0; seed < MAPS; seed++) {
            var map = map(seed);
            var fight = fight(map, seed);
            var walking = new SquareGrid(map).walking();
            var goal = Goal.near(fight.targets(Side.FOES).subList(0, 2), 5);
            var mover = mover(fight);
            if (walking.canHeadFor(goal, fight, mover)) {
                heading++;
                var way = walking.toward(goal, fight, mover).orElseThrow();
                assertThat(ways(map, fight)).contains(spaces(way));
            }
        }
        assertThat(heading).isGreaterThan(MAPS / 2);
    }

    private static List<List<Space>> ways(BattleMap map, Fight fight) {
        return new SquareGrid(map)
                .walking()
                .routes(fight, mover(fight))
                .map(ShortcutsTest::spaces)
                .toList();
    }

    private static List<Space> spaces(Route route) {
        return route.stages().stream().map(Route::space).toList();
    }

    private static Mover mover(Fight fight) {
        var walker = fight.combatants().get(0);
        var threats = fight.targets(Side.FOES).stream()
                .map(it -> new Mover.Threat(it, 5))
                .toList();
        return new Mover(walker, Pace.of(walker, feet -> feet, false), List.of(), List.of(), threats);
    }

    private static BattleMap map(int seed) {
        var random = new SplittableRandom(-seed);
        var walls = Stream.generate(() -> square(random)).distinct().limit(seed % 2 * 20L);
        return new BattleMap(SIDE, SIDE, walls.toList(), List.of(), List.of());
    }

    private static Fight fight(BattleMap map, int seed) {
        var random = new SplittableRandom(seed);
        var all = new ArrayList<Combatant>();
        for (int i = 0; i < 10; i++) {
            var figurine = i < 4 ? Figurine.hero("Hero " + i) : Figurine.monster("Orc " + i);
            all.add(figurine.size(i % 3 == 2 ? Size.LARGE : Size.MEDIUM).combatant(RULES));
            all.get(i).placeAt(square(random));
        }
        var fight = new Fight(RULES, new SquareGrid(map), all);
        fight.geometry().deploy(fight);
        return fight;
    }

    private static Square square(SplittableRandom random) {
        return new Square(random.nextInt(SIDE), random.nextInt(SIDE));
    }
}
