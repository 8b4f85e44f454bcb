package tablewright.rules.revised.adventuring;

import java.util.List;
import tablewright.rules.adventuring.TerrainRules;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.deeds.Trip;
import tablewright.rules.fight.geometry.SquareGrid;

/** Running, sprinting and swimming hard, as moves in a fight. */
final class Haste {
    private Haste() {}

    static List<Deed> open(Trip usual) {
        var steed = usual.steed();
        var spurt = steed.effects().first(Spurt.class);
        if (Spurt.isInDeepWater(steed)) {
            return spurt == null && usual.isPossible() ? List.of(swimmingHard(usual)) : List.of();
        }
        var run = usual.atARun(spurt == null || spurt.swimming() ? 0 : spurt.feet());
        if (steed.has(Condition.PRONE) || LingeringInjury.barsRunning(steed) || !run.isPossible()) {
            return List.of();
        }
        String save = steed.effects().has(Running.class)
                ? ""
                : "; Constitution save, DC " + (Running.FIRST_DC + Running.roundsRun(steed));
        var running =
                new SimpleDeed("run", "Run", run.hint() + save, Cost.MOVEMENT, (it, in, table) -> run(run, table));
        return spurt == null ? List.of(running, sprinting(usual)) : List.of(running);
    }

    private static Deed sprinting(Trip usual) {
        String hint =
                "run, and Athletics DC " + Spurt.DC + " for " + Spurt.gain(usual.steed(), false) + " ft. more speed";
        return new SimpleDeed(
                "sprint",
                "Sprint",
                hint,
                Cost.MOVEMENT,
                (actor, fight, table) -> run(usual.atARun(spurt(usual, false, 0, table)), table));
    }

    private static Deed swimmingHard(Trip usual) {
        var steed = usual.steed();
        int harder = usual.fight().geometry() instanceof SquareGrid grid
                ? TerrainRules.of(usual.fight().rules())
                        .difficultyFor(grid.walking().kindsOfTerrainUnder(steed))
                : 0;
        String hint = "Athletics DC " + (Spurt.DC + harder) + " for " + Spurt.gain(steed, true) + " ft. more speed";
        return new SimpleDeed(
                "swim-hard",
                "Swim hard",
                hint,
                Cost.MOVEMENT,
                (actor, fight, table) -> spurt(usual, true, harder, table));
    }

    private static int spurt(Trip trip, boolean swimming, int harder, Table table) {
        var spurt = Spurt.roll(trip.steed(), swimming, harder, trip.fight(), table);
        trip.steed().effects().add(spurt, Expiry.startOfNextTurn(trip.actor()));
        return spurt.feet();
    }

    private static void run(Trip run, Table table) {
        var steed = run.steed();
        int before = steed.budget().feetSpent();
        run.perform(run.actor(), run.fight(), table);
        if (steed.budget().feetSpent() > before && steed.isStanding()) {
            Running.begin(steed, run.actor(), run.fight(), table);
        }
    }
}
