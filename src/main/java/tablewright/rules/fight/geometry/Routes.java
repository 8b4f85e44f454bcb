package tablewright.rules.fight.geometry;

import tablewright.rules.fight.Sentry;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Fight;

/**
 * The cheapest way to each space, found nearest first and only as far as it is read. Of ways that cost the same it
 * takes the one that leaves the fewest enemies' reach, and then the straightest. It knows only what the mover knows.
 */
final class Routes {
    private static final int DIAGONAL = 1;
    private static final int PROVOCATION = 1000;

    private final Ground ground;
    private final Mover mover;
    private final Footing footing;
    private final Space start;
    private final int fullWidth;
    private final Window window;
    private final List<Space> feared;
    private final BitSet occupied = new BitSet();
    private final BitSet barred = new BitSet();
    private final BitSet guarded = new BitSet();
    /** For each square, a bit for each threat that reaches it. */
    private final long[] threatened;
    /** By corner: first at full width, then squeezed. */
    private final @Nullable Route[] best;

    private final @Nullable Going[] goings;
    private final PriorityQueue<Route> frontier = new PriorityQueue<>(Routes::compare);

    Routes(Ground ground, Fight fight, Mover mover) {
        this.ground = ground;
        this.mover = mover;
        this.footing = Footing.of(mover.combatant());
        this.start = Space.of(mover.combatant());
        this.fullWidth = Space.of(mover.combatant(), start.corner()).width();
        int squares = Math.min(2 * BattleMap.MAX_SIDE, mover.pace().farthest() / Geometry.SQUARE_FEET);
        this.window = ground.around(start, squares + 1);
        this.feared = mover.feared().stream().map(Space::of).toList();
        this.threatened = new long[window.size()];
        this.best = new Route[2 * window.size()];
        this.goings = new Going[best.length];
        for (var other : Crowd.seenInTheWayOf(fight, mover.combatant())) {
            window.visit(Space.of(other), 0, occupied::set);
            if (!mover.canPass(other)) {
                window.visit(Space.of(other), 0, barred::set);
            }
        }
        for (var sentry : Sentry.hindering(mover.combatant())) {
            window.visit(Space.of(sentry), 1, guarded::set);
        }
        for (int i = 0; i < Math.min(Long.SIZE, mover.threats().size()); i++) {
            var threat = mover.threats().get(i);
            long bit = 1L << i;
            window.visit(Space.of(threat.enemy()), threat.reach() / Geometry.SQUARE_FEET, it -> threatened[it] |= bit);
        }
        var here = new Route(null, start, 0, 0);
        best[index(start)] = here;
        spreadFrom(here);
    }

    private static int compare(Route one, Route other) {
        return one.feet() != other.feet() ? one.feet() - other.feet() : one.rank() - other.rank();
    }

    /** To each space where it could stop, cheapest first. */
    Stream<Route> stream() {
        return Stream.generate(this::next).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
    }

    private Optional<Route> next() {
        for (var route = frontier.poll(); route != null; route = frontier.poll()) {
            if (route.equals(best[index(route.space())])) {
                spreadFrom(route);
                if (!touches(route.space(), occupied)) {
                    return Optional.of(route);
                }
            }
        }
        return Optional.empty();
    }

    private void spreadFrom(Route route) {
        var here = route.space();
        for (var way : Bearing.COMPASS) {
            if (here.width() == fullWidth && ground.allowsStep(here, way)) {
                offer(route, here.toward(way, 1), way);
            } else if (fullWidth > 1) {
                squeeze(route, way);
            }
        }
    }

    /** Its core, one size smaller than itself, takes the step. Where there is room again it spreads out around that. */
    private void squeeze(Route route, Bearing way) {
        var here = route.space();
        for (var core : here.width() == fullWidth ? here.narrower() : List.of(here)) {
            if (ground.allowsStep(core, way)) {
                var stepped = core.toward(way, 1);
                var roomy = stepped.wider().stream().filter(ground::fits).toList();
                if (roomy.isEmpty()) {
                    offer(route, stepped, way);
                } else if (here.width() < fullWidth) {
                    roomy.forEach(it -> offer(route, it, way));
                }
            }
        }
    }

    private void offer(Route from, Space to, Bearing way) {
        if (!window.contains(to)) {
            return;
        }
        int index = index(to);
        var known = best[index];
        if ((known != null && known.feet() <= from.feet()) || touches(to, barred) || nearsFear(from.space(), to)) {
            return;
        }
        int cost = mover.pace().cost(going(to, index), footing, from.feet());
        if (cost == Pace.IMPOSSIBLE) {
            return;
        }
        int rank = from.rank()
                + (way.isDiagonal() ? DIAGONAL : 0)
                + PROVOCATION * Long.bitCount(threats(from.space()) & ~threats(to));
        var route = new Route(from, to, from.feet() + cost, rank);
        if (known == null || compare(route, known) < 0) {
            best[index] = route;
            frontier.add(route);
        }
    }

    private Going going(Space space, int index) {
        var going = goings[index];
        if (going == null) {
            boolean crowded = touches(space, occupied) || touches(space, guarded);
            going = Going.in(space, ground, mover.combatant(), crowded, space.width() < fullWidth);
            goings[index] = going;
        }
        return going;
    }

    private boolean nearsFear(Space from, Space to) {
        for (var source : feared) {
            if (to.squaresTo(source) < from.squaresTo(source)) {
                return true;
            }
        }
        return false;
    }

    private boolean touches(Space space, BitSet squares) {
        for (int i = 0; i < space.width() * space.width(); i++) {
            if (squares.get(window.index(space, i))) {
                return true;
            }
        }
        return false;
    }

    private long threats(Space space) {
        long bits = 0;
        for (int i = 0; i < space.width() * space.width() && window.contains(space); i++) {
            bits |= threatened[window.index(space, i)];
        }
        return bits;
    }

    private int index(Space space) {
        return window.index(space, 0) + (space.width() < fullWidth ? window.size() : 0);
    }
}
