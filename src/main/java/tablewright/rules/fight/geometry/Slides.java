package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.Comparator;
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
        var others = Crowd.inTheWayOf(fight, moved);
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
        var near = Crowd.seenInTheWayOf(fight, mover);
        near.removeIf(it -> from.feetTo(Space.of(it)) > feet);
        int squares = feet / Geometry.SQUARE_FEET;
        var pace = endlessPace(mover);
        var steps = new ArrayList<Sidestep>();
        for (int i = 0; i < Bearing.COMPASS.size() && steps.size() < most; i++) {
            var way = Bearing.COMPASS.get(i);
            int cost = clearSquares(from, way, squares, near) == squares
                    ? cost(mover, pace, from, way, feet)
                    : Integer.MAX_VALUE;
            if (cost <= feetLeft) {
                steps.add(new Sidestep(way, feet, cost, from.corner().toward(way, squares)));
            }
        }
        steps.sort(Comparator.comparingInt(Sidestep::cost));
        return steps;
    }

    int cost(Combatant mover, Space from, Bearing way, int feet) {
        return cost(mover, endlessPace(mover), from, way, feet);
    }

    private static Pace endlessPace(Combatant mover) {
        return Pace.of(mover, speed -> speed, false).endless();
    }

    private int cost(Combatant mover, Pace pace, Space from, Bearing way, int feet) {
        int cost = 0;
        for (int square = 1; square <= feet / Geometry.SQUARE_FEET; square++) {
            var going = Going.in(from.toward(way, square), ground, mover, false, Squeezing.affects(mover));
            cost += pace.cost(going, Footing.of(mover), 0);
        }
        return cost;
    }
}
