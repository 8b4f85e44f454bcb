package tablewright.rules.fight.geometry;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Fight;

/**
 * The cheapest way to each space, found only as far as it is read: those that lie toward the goal first, and with no
 * goal the nearest first. Of ways that cost the same it takes the one that leaves the fewest enemies' reach, and then
 * the straightest. The way to a space is the same whatever the goal.
 *
 * <p>A way is one number, so that the lower is the better: its cost in squares, then its rank among ways of that cost,
 * then the index of the space before its last.
 */
final class Routes {
    private static final int DIAGONAL = 1;
    private static final int PROVOCATION = 1000;
    private static final int INDEX_BITS = 18;
    private static final int RANK_BITS = 19;
    private static final int STEP_BITS = 8;
    private static final int LAST_INDEX = (1 << INDEX_BITS) - 1;
    private static final int WORST_RANK = (1 << RANK_BITS) - 1;
    private static final int MOST_STEPS = (1 << STEP_BITS) - 1;
    private static final long UNKNOWN = 0;
    private static final Bearing[] WAYS = Bearing.COMPASS.toArray(Bearing[]::new);
    private static final Bearing[][][] ONWARD = onward();

    private final Ground ground;
    private final Field field;
    private final Window window;
    private final Reaches goal;
    private final Reaches threats;
    private final int feetPerSquare;
    private final boolean maySqueeze;
    private final boolean fearless;

    /** By corner: first at full width, then squeezed. */
    private final long[] best;

    private final boolean[] queued;
    private final Frontier frontier = new Frontier();

    /** The space that was read last. The search goes on from there only if more is read. */
    private Space here;

    private int index;
    private int stepsToGo;
    private int spent;
    private int rank;

    /** The threats that reach it. */
    private long threatened;

    private boolean cramped;

    Routes(Ground ground, Window window, Fight fight, Mover mover, Goal goal) {
        this.ground = ground;
        this.field = new Field(ground, window, fight, mover);
        this.window = window;
        this.threats = mover.threatened();
        this.feetPerSquare = mover.pace().feetPerSquare();
        this.maySqueeze = field.fullWidth > 1 && (ground.hasWalls() || field.start.width() < field.fullWidth);
        this.fearless = mover.feared().isEmpty();
        // Spreading out after a squeeze gains a square.
        this.goal = goal.reaches(maySqueeze ? Geometry.SQUARE_FEET : 0);
        this.best = new long[(maySqueeze ? 2 : 1) * window.size()];
        this.queued = new boolean[best.length];
        this.here = field.start;
        this.index = index(here.x(), here.y(), here.width());
        best[index] = way(0, 0, LAST_INDEX);
    }

    /** To each space where it could stop. */
    Stream<Route> stream() {
        return Stream.generate(() -> advance() ? route(index) : null).takeWhile(Objects::nonNull);
    }

    /** Reads the next space where it could stop, unless there is no other. */
    boolean advance() {
        spread();
        while (!frontier.isEmpty()) {
            long least = frontier.takeLeast();
            int next = (int) least & LAST_INDEX;
            // A way that has been bettered is still in the queue.
            if (queued[next]) {
                queued[next] = false;
                index = next;
                here = space(next);
                stepsToGo = MOST_STEPS - ((int) (least >> INDEX_BITS) & MOST_STEPS);
                if (field.canStopIn(here)) {
                    return true;
                }
                spread();
            }
        }
        return false;
    }

    /** Whether the window has kept it from a step. Until then, it has read what a search of the whole map would. */
    boolean isCramped() {
        return cramped;
    }

    /** The one that was read last. */
    Space space() {
        return here;
    }

    /** False if that one is sure to be short of the goal. */
    boolean mayHaveArrived() {
        return stepsToGo == 0;
    }

    /** To a space that has been read. */
    Route to(Space space) {
        return route(index(space.x(), space.y(), space.width()));
    }

    private Route route(int end) {
        int before = (int) best[end] & LAST_INDEX;
        var space = space(end);
        return before == LAST_INDEX
                ? Route.from(space)
                : route(before).then(space, field.going(space), field.canStopIn(space), feet(best[end]));
    }

    /**
     * With no walls, only the edge of the map bars a step, and the field knows that. Nor is there then a better way
     * through here to a space that touches the one before, unless fear barred the step from there.
     */
    private void spread() {
        int before = (int) best[index] & LAST_INDEX;
        spent = feet(best[index]);
        rank = (int) (best[index] >> INDEX_BITS) & WORST_RANK;
        threatened = threats.holding(here.x(), here.y(), here.width());
        boolean inTheOpen = !ground.hasWalls() && !maySqueeze;
        boolean onward = inTheOpen && fearless && before != LAST_INDEX;
        for (var way : onward ? onwardFrom(here.x() - window.x(before), here.y() - window.y(before)) : WAYS) {
            if (inTheOpen || (here.width() == field.fullWidth && ground.allowsStep(here, way))) {
                offer(here.x() + way.east(), here.y() + way.south(), here.width(), way);
            } else if (maySqueeze) {
                squeeze(way);
            }
        }
    }

    private static Bearing[] onwardFrom(int east, int south) {
        return ONWARD[south + 1][east + 1];
    }

    /** For each step that was taken, the next ones that leave its start behind. */
    private static Bearing[][][] onward() {
        var onward = new Bearing[3][3][];
        for (var taken : WAYS) {
            onward[taken.south() + 1][taken.east() + 1] = Stream.of(WAYS)
                    .filter(it -> Math.abs(taken.east() + it.east()) > 1 || Math.abs(taken.south() + it.south()) > 1)
                    .toArray(Bearing[]::new);
        }
        return onward;
    }

    /** Its core, one size smaller than itself, takes the step. Where there is room again it spreads out around that. */
    private void squeeze(Bearing way) {
        for (var core : here.width() == field.fullWidth ? here.narrower() : List.of(here)) {
            if (ground.allowsStep(core, way)) {
                var stepped = core.toward(way, 1);
                var roomy = Lists.only(stepped.wider(), ground::fits);
                if (roomy.isEmpty() || here.width() < field.fullWidth) {
                    for (var to : roomy.isEmpty() ? List.of(stepped) : roomy) {
                        offer(to.x(), to.y(), to.width(), way);
                    }
                }
            }
        }
    }

    /** Most offers are no better than a known way even over open ground, and the field is not asked about those. */
    private void offer(int x, int y, int width, Bearing bearing) {
        if (!window.contains(x, y, width)) {
            cramped |= ground.contains(x, y) && ground.contains(x + width - 1, y + width - 1);
            return;
        }
        int there = index(x, y, width);
        long known = best[there];
        int ranked = rank + (bearing.isDiagonal() ? DIAGONAL : 0);
        if (known != UNKNOWN && known <= way(spent + feetPerSquare, ranked, index)) {
            return;
        }
        int cost = field.cost(here, x, y, width, spent);
        if (cost == Pace.IMPOSSIBLE) {
            return;
        }
        ranked += threatened == 0 ? 0 : PROVOCATION * Long.bitCount(threatened & ~threats.holding(x, y, width));
        long way = way(spent + cost, ranked, index);
        if (known == UNKNOWN || way < known) {
            best[there] = way;
            // If only the space before has changed, it keeps its place in the queue.
            if (way >> INDEX_BITS != known >> INDEX_BITS) {
                queue(there, spent + cost, ranked, goal.nearest(x, y, width));
            }
        }
    }

    /** By the least cost and rank that it could reach the goal with, and of equals the one that has farther to go. */
    private void queue(int there, int feet, int ranked, int rest) {
        int steps = Reaches.steps(rest);
        long prospect = way(feet + steps * feetPerSquare, ranked + Reaches.diagonals(rest) * DIAGONAL, 0);
        frontier.add(prospect << STEP_BITS | (long) Math.max(0, MOST_STEPS - steps) << INDEX_BITS | there);
        queued[there] = true;
    }

    private static long way(int feet, int rank, int before) {
        long squares = feet / Geometry.SQUARE_FEET;
        return (squares << RANK_BITS | Math.min(rank, WORST_RANK)) << INDEX_BITS | before;
    }

    private static int feet(long way) {
        return (int) (way >> (RANK_BITS + INDEX_BITS)) * Geometry.SQUARE_FEET;
    }

    private int index(int x, int y, int width) {
        return window.index(x, y) + (width < field.fullWidth ? window.size() : 0);
    }

    private Space space(int place) {
        boolean squeezed = place >= window.size();
        int corner = squeezed ? place - window.size() : place;
        return new Space(window.x(corner), window.y(corner), field.fullWidth - (squeezed ? 1 : 0));
    }
}
