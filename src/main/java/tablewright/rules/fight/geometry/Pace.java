package tablewright.rules.fight.geometry;

import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Nature;
import tablewright.rules.fight.Combatant;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Sheet;

/**
 * How far a creature may still go by each of its speeds, in feet. What it spends by one speed counts against all.
 *
 * @param laden whether it drags somebody heavy enough to halve its speed
 * @param crawl what crawling adds to the cost of each foot, or 0 if it is on its feet
 * @param running whether each foot of speed takes it two, over open ground only; {@code walk} is then the distance
 */
public record Pace(int walk, int fly, int swim, int climb, int crawl, boolean laden, boolean running) {
    static final int IMPOSSIBLE = -1;
    /** Farther than any way across a map. */
    private static final int ENDLESS = 100_000;

    private static final Derivation<Boolean> ONLY_WALKS = Derivation.of(sheet ->
            Stream.of(Nature.Gait.FLY, Nature.Gait.SWIM, Nature.Gait.CLIMB).allMatch(it -> listed(sheet, it) == 0));

    public static final Pace STILL = new Pace(0, 0, 0, 0, 0, false, false);

    /** {@code feetOf} says how far one of its speeds lets it go. */
    public static Pace of(Combatant mover, IntUnaryOperator feetOf, boolean laden) {
        boolean crawling = mover.has(Condition.PRONE);
        boolean onlyWalks = mover.sheet().derived(ONLY_WALKS);
        return new Pace(
                feetOf.applyAsInt(mover.speed()),
                onlyWalks || crawling ? 0 : feet(mover, Nature.Gait.FLY, feetOf),
                onlyWalks ? 0 : feet(mover, Nature.Gait.SWIM, feetOf),
                onlyWalks ? 0 : feet(mover, Nature.Gait.CLIMB, feetOf),
                crawling ? Footing.of(mover).extraForCrawling() : 0,
                laden,
                /* running= */ false);
    }

    /** With so many feet of speed to spend. */
    public Pace atARun(int speed) {
        return new Pace(2 * speed, 0, 0, 0, crawl, laden, /* running= */ true);
    }

    public boolean crawling() {
        return crawl > 0;
    }

    /** The speed that it takes to go a way of this length. */
    public int price(int feet) {
        return running ? (feet + 1) / 2 : feet;
    }

    private static int feet(Combatant mover, Nature.Gait gait, IntUnaryOperator feetOf) {
        int listed = listed(mover, gait);
        return listed == 0 ? 0 : feetOf.applyAsInt(mover.speedFrom(listed));
    }

    /** 0 if it cannot move that way. A character's speed that equals its walking speed follows that. */
    public static int listed(Combatant mover, Nature.Gait gait) {
        return listed(mover.sheet(), gait);
    }

    private static int listed(Sheet sheet, Nature.Gait gait) {
        var creature = sheet.creature();
        int feet = creature.nature().speed(gait);
        return creature.character() && feet == creature.speed() ? sheet.speed().value() : feet;
    }

    /** {@code 10 ft. left, 50 ft. flying} */
    public String describe() {
        return walk
                + (running ? " ft. over open ground" : " ft. left")
                + (fly > walk ? ", " + fly + " ft. flying" : "")
                + (swim > walk ? ", " + swim + " ft. swimming" : "")
                + (climb > walk ? ", " + climb + " ft. climbing" : "")
                + (laden ? ", at half speed while dragging" : "");
    }

    public int farthest() {
        return Math.max(Math.max(walk, fly), Math.max(swim, climb));
    }

    /** Whether it has enough left for a step. */
    public boolean allowsAStep() {
        return farthest() >= feetPerSquare();
    }

    /** For planning a way that takes several turns. */
    public Pace endless() {
        return new Pace(
                ENDLESS, fly > 0 ? ENDLESS : 0, swim > 0 ? ENDLESS : 0, climb > 0 ? ENDLESS : 0, crawl, laden, running);
    }

    /** What one square of open ground costs. */
    public int feetPerSquare() {
        return feet(0);
    }

    /** What the step costs by the cheapest speed that has enough left, or {@link #IMPOSSIBLE}. */
    int cost(Going going, Footing footing, int spent) {
        if (going.isOpen()) {
            return costInTheOpen(spent);
        }
        int extra = going.extraOnFoot(footing);
        if (running && extra > 0) {
            return IMPOSSIBLE;
        }
        int flown = feet(going.extraInFlight());
        if (spent + flown <= fly) {
            return flown;
        }
        int eased = feet(extra - 1);
        if ((going.swum() && spent + eased <= swim) || (going.climbed() && spent + eased <= climb)) {
            return eased;
        }
        int walked = feet(extra);
        return spent + walked <= walk ? walked : IMPOSSIBLE;
    }

    int costInTheOpen(int spent) {
        return spent + feetPerSquare() <= Math.max(walk, fly) ? feetPerSquare() : IMPOSSIBLE;
    }

    private int feet(int extra) {
        return Geometry.SQUARE_FEET * (1 + extra + crawl) * (laden ? 2 : 1);
    }
}
