package tablewright.rules.movement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Size;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Result;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Carried;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.RandomCast;
import tablewright.rules.testing.RandomTable;
import tablewright.rules.testing.Scene;

/** What holds on any map, under any rules, whatever is chosen. */
class RandomMapsTest {
    /** For a longer hunt, run with {@code -Dfights=5000}. */
    private static final int FIGHTS = Integer.getInteger("fights", 60);

    private static final int STEPS = 200;
    private static final int SIDE = 16;
    private static final String MARKS = "....................##:%~^hq";

    @Test
    void nobodyEndsInAWallOrAnothersSpaceAndNobodyOverspends() {
        for (long seed = 0; seed < FIGHTS; seed++) {
            var random = new SplittableRandom(seed);
            var map = map(random);
            var fight = fight(map, random);
            var table = seed % 3 == 0 ? new BotTable(random) : new RandomTable(fight, random);
            for (int step = 0; step < STEPS && !fight.isOver(); step++) {
                fight.step(table);
                assertSound(fight, map, "seed " + seed + ", step " + step);
            }
        }
    }

    @Test
    void botsFightToAResultOnAnOpenMap() {
        for (long seed = 0; seed < FIGHTS / 4; seed++) {
            var rules = RuleBook.assemble(seed % 2 == 0 ? Scene.STANDARD : Scene.SPEED_REVISED);
            var cast = IntStream.range(0, 8)
                    .mapToObj(i -> (i < 3 ? Figurine.hero("Hero" + i) : Figurine.monster("Monster" + i))
                            .wielding(i % 3 == 0 ? Gear.LONGBOW : Gear.LONGSWORD)
                            .strength(16)
                            .hitPoints(12)
                            .combatant(rules))
                    .toList();
            var fight = new Fight(rules, new SquareGrid(BattleMap.empty(30, 30)), cast);
            assertThat(fight.playOut(BotTable.seeded(seed))).as("seed %d", seed).isNotEqualTo(Result.DRAW);
        }
    }

    /** Its western half is left open, so that the largest creatures have somewhere to stand. */
    private static BattleMap map(RandomGenerator random) {
        return Maps.drawn(Stream.generate(() -> ".".repeat(SIDE / 2)
                        + random.ints(SIDE, 0, MARKS.length())
                                .mapToObj(it -> MARKS.substring(it, it + 1))
                                .collect(Collectors.joining()))
                .limit(SIDE)
                .toArray(String[]::new));
    }

    private static Fight fight(BattleMap map, RandomGenerator random) {
        var rules = RuleBook.assemble(new RandomCast(random).choices());
        var combatants = IntStream.range(0, 7)
                .mapToObj(i -> figurine(i, random).combatant(rules))
                .toList();
        return new Fight(rules, new SquareGrid(map), combatants);
    }

    /** They start in a heap, and the larger ones can be ridden. */
    private static Figurine figurine(int number, RandomGenerator random) {
        var figurine = number % 2 == 0 ? Figurine.hero("Hero" + number) : Figurine.monster("Monster" + number);
        if (number == 5 && random.nextBoolean()) {
            figurine.undiscovered();
        }
        if (number >= 4) {
            var gait = List.of(Nature.Gait.FLY, Nature.Gait.SWIM, Nature.Gait.CLIMB)
                    .get(random.nextInt(3));
            Maps.beast(figurine, Map.of(gait, 20))
                    .score(Ability.INT, random.nextInt(2, 9))
                    .size(random.nextInt(4) == 0 ? Size.HUGE : Size.LARGE);
        }
        return figurine.wielding(Gear.WEAPONS.get(random.nextInt(Gear.WEAPONS.size())))
                .at(random.nextInt(8, 14), random.nextInt(4, 10));
    }

    private static void assertSound(Fight fight, BattleMap map, String when) {
        var taken = new HashSet<>(map.walls());
        for (var combatant : fight.combatants()) {
            var carried = combatant.effects().first(Carried.class);
            if (carried != null) {
                assertThat(combatant.square())
                        .as(when)
                        .isEqualTo(fight.find(carried.carrier()).orElseThrow().square());
            } else if (combatant.isAlive()) {
                assertThat(Space.of(combatant).squares())
                        .as("%s, %s", combatant, when)
                        .allMatch(it -> map.contains(it) && taken.add(it));
            }
            // A speed may have been doubled and since run out.
            int most = 2
                    * Math.max(20, combatant.sheet().speed().value())
                    * combatant.budget().moves();
            assertThat(combatant.budget().feetSpent())
                    .as("%s, %s", combatant, when)
                    .isBetween(0, most);
        }
    }
}
