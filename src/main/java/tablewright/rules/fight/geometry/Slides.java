package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;

/** Moves in a straight line, which stop at the first wall or creature. */
record Slides(Ground ground) {

    /** How many of so many squares the way is clear for. */
    int clearSquares(Space from, Bearing way, int squares, List<Combatant> others) {
        int clear = 0;
        while (clear < squares
                && ground.allowsStep(from.toward(way, clear), way)
                && Crowd.isFree(from.toward(way, clear + 1), others)) {
            clear++;
        }
        return clear;
    }

    List<Bearing> clearWays(Space from, int squares, List<Combatant> others) {
        return Lists.only(Bearing.COMPASS, way -> clearSquares(from, way, squares, others) == squares);
    }

    /** Returns the feet that it went. */
    int slide(Fight fight, Combatant moved, Bearing way, int feet) {
        if (Crowd.isCarried(moved)) {
            return 0;
        }
        var from = Space.of(moved);
        // One square more, for a squeezer that spreads out where it ends.
        var others = Crowd.inTheWayNear(fight, moved, from, feet / Geometry.SQUARE_FEET + 1);
        int squares = clearSquares(from, way, feet / Geometry.SQUARE_FEET, others);
        var to = from.toward(way, squares);
        var roomy = Squeezing.affects(moved) ? to.wider() : List.<Space>of();
        Crowd.fitInto(
                fight,
                moved,
                Lists.first(roomy, it -> ground.fits(it) && Crowd.isFree(it, others))
                        .orElse(to));
        return squares * Geometry.SQUARE_FEET;
    }

    /** Against its will. */
    int force(Fight fight, Combatant moved, Bearing way, int feet) {
        int gone = slide(fight, moved, way, feet);
        if (gone > 0 || Crowd.isCarried(moved)) {
            Crowd.jolt(fight, moved);
        }
        return gone;
    }

    /** The cheapest first, of the first {@code most} that it finds. */
    List<Sidestep> sidesteps(Fight fight, Combatant mover, int feet, int most) {
        int feetLeft = mover.feetLeft();
        if (feetLeft < feet) {
            return List.of();
        }
        var from = Space.of(mover);
        int squares = feet / Geometry.SQUARE_FEET;
        var near = Crowd.inTheWayNear(fight, mover, from, squares);
        var known = Lists.keeping(near, it -> Crowd.knowsOf(mover, it));
        var toll = toll(mover);
        var steps = new ArrayList<Sidestep>(Math.min(most, Bearing.COMPASS.size()));
        for (int i = 0; i < Bearing.COMPASS.size() && steps.size() < most; i++) {
            var way = Bearing.COMPASS.get(i);
            int cost = clearSquares(from, way, squares, known) == squares
                    ? toll.of(from, way, squares)
                    : Integer.MAX_VALUE;
            if (cost <= feetLeft) {
                int place = steps.size();
                while (place > 0 && steps.get(place - 1).cost() > cost) {
                    place--;
                }
                steps.add(place, new Sidestep(way, feet, cost, from.corner().toward(way, squares)));
            }
        }
        return steps;
    }

    int cost(Combatant mover, Space from, Bearing way, int feet) {
        return toll(mover).of(from, way, feet / Geometry.SQUARE_FEET);
    }

    private Toll toll(Combatant mover) {
        var pace = Pace.of(mover, speed -> speed, false).endless();
        return new Toll(Underfoot.of(mover, ground), pace, Footing.of(mover), Squeezing.affects(mover));
    }

    private record Toll(Underfoot underfoot, Pace pace, Footing footing, boolean squeezed) {
        int of(Space from, Bearing way, int squares) {
            int cost = 0;
            for (int square = 1; square <= squares; square++) {
                cost += pace.cost(underfoot.in(from.toward(way, square), false, squeezed), footing, 0);
            }
            return cost;
        }
    }
}
