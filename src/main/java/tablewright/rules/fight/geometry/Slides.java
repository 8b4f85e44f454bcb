package tablewright.rules.fight.geometry;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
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

    Stream<Bearing> clearWays(Space from, int squares, List<Combatant> others) {
        return Bearing.COMPASS.stream().filter(way -> clearSquares(from, way, squares, others) == squares);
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
                roomy.stream()
                        .filter(it -> ground.fits(it) && Crowd.isFree(it, others))
                        .findFirst()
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

    /** The cheapest first. */
    List<Sidestep> sidesteps(Fight fight, Combatant mover, int feet) {
        var from = Space.of(mover);
        var others = Crowd.seenInTheWayOf(fight, mover);
        int squares = feet / Geometry.SQUARE_FEET;
        return clearWays(from, squares, others)
                .map(way -> new Sidestep(
                        way,
                        feet,
                        cost(mover, from, way, feet),
                        from.toward(way, squares).corner()))
                .filter(it -> it.cost() <= mover.feetLeft())
                .sorted(Comparator.comparingInt(Sidestep::cost))
                .toList();
    }

    int cost(Combatant mover, Space from, Bearing way, int feet) {
        var pace = Pace.of(mover, speed -> speed, false).endless();
        int cost = 0;
        for (int square = 1; square <= feet / Geometry.SQUARE_FEET; square++) {
            var going = Going.in(from.toward(way, square), ground, mover, false, Squeezing.affects(mover));
            cost += pace.cost(going, Footing.of(mover), 0);
        }
        return cost;
    }
}
