package tablewright.rules.fight.geometry;

import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Fight;

/**
 * The cheapest way to each space, found only as far as it is read: those that lie toward the goal first, and with no
 * goal the nearest first. Of ways that cost the same it takes the one that leaves the fewest enemies' reach, and then
 * the straightest. The way to a space is the same whatever the goal.
 */
final class Routes {
    private static final int DIAGONAL = 1;
    private static final int PROVOCATION = 1000;
    private static final Bearing[] WAYS = Bearing.COMPASS.toArray(Bearing[]::new);

    private final Ground ground;
    private final Field field;
    private final Goal goal;
    private final int feetPerSquare;
    private final boolean maySqueeze;

    /** By corner: first at full width, then squeezed. */
    private final @Nullable Lead[] best;

    private final PriorityQueue<Lead> frontier = new PriorityQueue<>(Long.SIZE);

    /** The search goes on from here only if more is read. */
    private @Nullable Lead last;

    /** Those that reach the space which it goes on from. */
    private long threats;

    /**
     * A route that the search may go on from.
     *
     * @param rank among routes of one length, the lower is the better
     * @param cameFrom the index of the space before
     * @param prospect the least feet, and then the least rank, that it could reach the goal with
     */
    private record Lead(Route route, int index, int rank, int cameFrom, long prospect) implements Comparable<Lead> {
        @Override
        public int compareTo(Lead other) {
            if (prospect != other.prospect) {
                return Long.compare(prospect, other.prospect);
            }
            return route.feet() != other.route.feet() ? route.feet() - other.route.feet() : index - other.index;
        }

        boolean beats(int otherFeet, int otherRank, int otherCameFrom) {
            if (route.feet() != otherFeet) {
                return route.feet() < otherFeet;
            }
            return rank != otherRank ? rank < otherRank : cameFrom <= otherCameFrom;
        }
    }

    Routes(Ground ground, Fight fight, Mover mover, Goal goal) {
        this.ground = ground;
        this.field = new Field(ground, fight, mover);
        this.goal = goal;
        this.feetPerSquare = mover.pace().feetPerSquare();
        this.maySqueeze = field.fullWidth > 1 && (ground.hasWalls() || field.start.width() < field.fullWidth);
        this.best = new Lead[(maySqueeze ? 2 : 1) * field.window.size()];
        var here = lead(new Route(null, field.start, 0), 0, -1);
        best[here.index()] = here;
        this.last = here;
    }

    /** To each space where it could stop. */
    Stream<Route> stream() {
        return Stream.generate(this::next).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
    }

    @SuppressWarnings("ReferenceEquality") // A lead that has been bettered is still in the queue.
    Optional<Route> next() {
        while (last != null) {
            spreadFrom(last);
            do {
                last = frontier.poll();
            } while (last != null && last != best[last.index()]);
            if (last != null && field.canStopIn(last.route().space())) {
                return Optional.of(last.route());
            }
        }
        return Optional.empty();
    }

    /** With no walls, only the edge of the map bars a step, and the field knows that. */
    private void spreadFrom(Lead lead) {
        var here = lead.route().space();
        threats = field.threatsTo(here);
        boolean inTheOpen = !ground.hasWalls() && !maySqueeze;
        for (var way : WAYS) {
            if (inTheOpen || (here.width() == field.fullWidth && ground.allowsStep(here, way))) {
                offer(lead, here.x() + way.east(), here.y() + way.south(), here.width(), way);
            } else if (maySqueeze) {
                squeeze(lead, way);
            }
        }
    }

    /** Its core, one size smaller than itself, takes the step. Where there is room again it spreads out around that. */
    private void squeeze(Lead lead, Bearing way) {
        var here = lead.route().space();
        for (var core : here.width() == field.fullWidth ? here.narrower() : List.of(here)) {
            if (ground.allowsStep(core, way)) {
                var stepped = core.toward(way, 1);
                var roomy = Lists.only(stepped.wider(), ground::fits);
                if (roomy.isEmpty() || here.width() < field.fullWidth) {
                    for (var to : roomy.isEmpty() ? List.of(stepped) : roomy) {
                        offer(lead, to.x(), to.y(), to.width(), way);
                    }
                }
            }
        }
    }

    /** Most offers are no better than a known way even over open ground, and make no object. */
    private void offer(Lead from, int x, int y, int width, Bearing way) {
        if (!field.window.contains(x, y)) {
            return;
        }
        var before = from.route();
        var known = best[index(x, y, width)];
        int leastRank = from.rank() + (way.isDiagonal() ? DIAGONAL : 0);
        if (known != null && known.beats(before.feet() + feetPerSquare, leastRank, from.index())) {
            return;
        }
        var to = new Space(new Square(x, y), width);
        int cost = field.cost(before.space(), to, before.feet());
        if (cost == Pace.IMPOSSIBLE) {
            return;
        }
        int rank = leastRank + (threats == 0 ? 0 : PROVOCATION * Long.bitCount(threats & ~field.threatsTo(to)));
        if (known == null || !known.beats(before.feet() + cost, rank, from.index())) {
            var lead = lead(new Route(before, to, before.feet() + cost), rank, from.index());
            best[lead.index()] = lead;
            frontier.add(lead);
        }
    }

    /** Spreading out after a squeeze gains a square. */
    private Lead lead(Route route, int rank, int cameFrom) {
        var space = route.space();
        var rest = goal.from(space, maySqueeze ? 1 : 0);
        long leastFeet = route.feet() + (long) rest.steps() * feetPerSquare;
        long prospect = (leastFeet << Integer.SIZE) + rank + (long) rest.diagonals() * DIAGONAL;
        return new Lead(route, index(space.x(), space.y(), space.width()), rank, cameFrom, prospect);
    }

    private int index(int x, int y, int width) {
        return field.window.index(x, y) + (width < field.fullWidth ? field.window.size() : 0);
    }
}
