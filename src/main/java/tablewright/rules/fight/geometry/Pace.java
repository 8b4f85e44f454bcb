package tablewright.rules.fight.geometry;

import java.util.function.IntUnaryOperator;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Nature;
import tablewright.rules.fight.Combatant;

/**
 * How far a creature may still go by each of its speeds, in feet. What it spends by one speed counts against all.
 *
 * @param laden whether it drags somebody heavy enough to halve its speed
 */
public record Pace(int walk, int fly, int swim, int climb, boolean crawling, boolean laden) {
    static final int IMPOSSIBLE = -1;
    /** Farther than any way across a map. */
    private static final int ENDLESS = 100_000;

    public static final Pace STILL = new Pace(0, 0, 0, 0, false, false);

    /** {@code feetOf} says how far one of its speeds lets it go. */
    public static Pace of(Combatant mover, IntUnaryOperator feetOf, boolean laden) {
        boolean crawling = mover.has(Condition.PRONE);
        return new Pace(
                feetOf.applyAsInt(mover.speed()),
                crawling ? 0 : feet(mover, Nature.Gait.FLY, feetOf),
                feet(mover, Nature.Gait.SWIM, feetOf),
                feet(mover, Nature.Gait.CLIMB, feetOf),
                crawling,
                laden);
    }

    private static int feet(Combatant mover, Nature.Gait gait, IntUnaryOperator feetOf) {
        int listed = mover.creature().nature().speed(gait);
        return listed == 0 ? 0 : feetOf.applyAsInt(mover.speedFrom(listed));
    }

    /** {@code 10 ft. left, 50 ft. flying} */
    public String describe() {
        return walk + " ft. left"
                + (fly > walk ? ", " + fly + " ft. flying" : "")
                + (swim > walk ? ", " + swim + " ft. swimming" : "")
                + (climb > walk ? ", " + climb + " ft. climbing" : "")
                + (laden ? ", at half speed while dragging" : "");
    }

    public int farthest() {
        return Math.max(Math.max(walk, fly), Math.max(swim, climb));
    }

    /** For planning a way that takes several turns. */
    public Pace endless() {
        return new Pace(
                ENDLESS, fly > 0 ? ENDLESS : 0, swim > 0 ? ENDLESS : 0, climb > 0 ? ENDLESS : 0, crawling, laden);
    }

    /** What one square of open ground costs. */
    public int feetPerSquare() {
        return feet(0);
    }

    /** What the step costs by the cheapest speed that has enough left, or {@link #IMPOSSIBLE}. */
    int cost(Going going, int spent) {
        int flown = feet(going.extraInFlight());
        if (spent + flown <= fly) {
            return flown;
        }
        int eased = feet(going.extraOnFoot() - 1);
        if ((going.swum() && spent + eased <= swim) || (going.climbed() && spent + eased <= climb)) {
            return eased;
        }
        int walked = feet(going.extraOnFoot());
        return spent + walked <= walk ? walked : IMPOSSIBLE;
    }

    private int feet(int extra) {
        return Geometry.SQUARE_FEET * (1 + extra + (crawling ? 1 : 0)) * (laden ? 2 : 1);
    }
}
