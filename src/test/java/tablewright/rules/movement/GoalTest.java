package tablewright.rules.movement;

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
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.fight.geometry.Goal;
import tablewright.rules.fight.geometry.Mover;
import tablewright.rules.fight.geometry.Pace;
import tablewright.rules.fight.geometry.Route;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.testing.Figurine;

/** Bots search toward a goal, and people are offered every square. Both must find the same ways. */
class GoalTest {
    private static final int SIDE = 12;
    private static final Ruleset RULES =
            RuleBook.assemble(RuleBook.preset("standard").choices());

    @Test
    void theWayTowardAGoalIsTheCheapestOfThoseOnOffer() {
        int compared = 0;
        for (int seed = 0; seed < 90; seed++) {
            var random = new SplittableRandom(seed);
            var grid = new SquareGrid(map(random));
            var fight = new Fight(RULES, grid, combatants(random, seed % 3 == 0 ? Size.LARGE : Size.MEDIUM));
            grid.deploy(fight);
            var walker = fight.combatants().get(0);
            var enemies = fight.targets(walker.side().opposite());
            var threats = enemies.stream().map(it -> new Mover.Threat(it, 5)).toList();
            var pace = Pace.of(walker, feet -> feet, false).endless();
            var mover = new Mover(walker, pace, List.of(), List.of(), threats);
            var goal = new Goal(List.of(Space.of(enemies.get(0))), 5);
            var walking = grid.walking();
            var all = walking.routes(fight, mover).toList();
            var cheapest =
                    all.stream().filter(it -> walking.meets(it.space(), goal)).findFirst();
            if (cheapest.isPresent() && !walking.meets(Space.of(walker), goal)) {
                var way = walking.toward(goal, fight, mover).orElseThrow();
                assertThat(way.feet()).isEqualTo(cheapest.get().feet());
                assertThat(all.stream().map(GoalTest::spaces)).contains(spaces(way));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(50);
    }

    private static List<Space> spaces(Route route) {
        return route.stages().stream().map(Route::space).toList();
    }

    private static BattleMap map(SplittableRandom random) {
        var squares = Stream.generate(() -> square(random)).distinct().limit(30).toList();
        var obstacles = squares.subList(15, 30).stream()
                .map(it -> new BattleMap.Obstacle(it, Cover.HALF))
                .toList();
        return new BattleMap(SIDE, SIDE, squares.subList(0, 15), List.of(), obstacles);
    }

    private static List<Combatant> combatants(SplittableRandom random, Size size) {
        var all = new ArrayList<>(List.of(Figurine.hero("Mira").size(size).combatant(RULES)));
        for (int i = 0; i < 4; i++) {
            all.add(Figurine.monster("Orc " + i).combatant(RULES));
        }
        all.forEach(it -> it.placeAt(square(random)));
        return all;
    }

    private static Square square(SplittableRandom random) {
        return new Square(random.nextInt(SIDE), random.nextInt(SIDE));
    }
}
