package tablewright.rules.fight.geometry;

import java.util.List;
import java.util.Optional;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Sentry;

/** The part of the map that one mover could get to, as it knows it: who is in the way, and what each step costs. */
final class Field {
    private static final byte OCCUPIED = 1;
    private static final byte BARRED = 2;
    private static final byte GUARDED = 4;

    final Window window;
    final Space start;
    final int fullWidth;

    private final Ground ground;
    private final Mover mover;
    private final Footing footing;
    private final List<Space> feared;
    private final List<Space> threats;
    private final byte[] marks;

    Field(Ground ground, Fight fight, Mover mover) {
        this.ground = ground;
        this.mover = mover;
        this.footing = Footing.of(mover.combatant());
        this.start = Space.of(mover.combatant());
        this.fullWidth = Space.of(mover.combatant(), start.corner()).width();
        int squares = Math.min(2 * BattleMap.MAX_SIDE, mover.pace().farthest() / Geometry.SQUARE_FEET);
        this.window = ground.around(start, squares + 1);
        this.feared = Lists.map(mover.feared(), Space::of);
        this.threats = Lists.map(mover.threats(), it -> Space.of(it.enemy()));
        this.marks = new byte[window.size()];
        for (var other : Crowd.seenInTheWayOf(fight, mover.combatant())) {
            mark(Space.of(other), 0, mover.canPass(other) ? OCCUPIED : OCCUPIED | BARRED);
        }
        for (var sentry : Sentry.hindering(mover.combatant())) {
            mark(Space.of(sentry), 1, GUARDED);
        }
    }

    private void mark(Space space, int margin, int mark) {
        var area = ground.around(space, margin).within(window);
        for (int y = area.north(); y < area.north() + area.height(); y++) {
            for (int x = area.west(); x < area.west() + area.width(); x++) {
                marks[window.index(x, y)] |= (byte) mark;
            }
        }
    }

    boolean canStopIn(Space space) {
        return (marksOn(space) & OCCUPIED) == 0;
    }

    /** The speed that the step takes when so much is spent, or {@link Pace#IMPOSSIBLE}. */
    int cost(Space from, Space to, int spent) {
        int there = window.contains(to) ? marksOn(to) : BARRED;
        if ((there & BARRED) != 0 || nearsFear(from, to)) {
            return Pace.IMPOSSIBLE;
        }
        var going = Going.in(to, ground, mover.combatant(), there != 0, to.width() < fullWidth);
        return mover.pace().cost(going, footing, spent);
    }

    /** A bit for each threat that reaches the space. */
    long threatsTo(Space space) {
        long bits = 0;
        for (int i = 0; i < Math.min(Long.SIZE, threats.size()); i++) {
            bits |= threats.get(i).feetTo(space) <= mover.threats().get(i).reach() ? 1L << i : 0;
        }
        return bits;
    }

    private boolean nearsFear(Space from, Space to) {
        return !feared.isEmpty() && Lists.any(feared, it -> to.squaresTo(it) < from.squaresTo(it));
    }

    private int marksOn(Space space) {
        int found = 0;
        var corner = space.corner();
        for (int y = corner.y(); y < corner.y() + space.width(); y++) {
            for (int x = corner.x(); x < corner.x() + space.width(); x++) {
                found |= marks[window.index(x, y)];
            }
        }
        return found;
    }

    /** The farthest stage of a way at which the mover can stop, priced at its own pace. */
    Optional<Route> affordablePart(Route way) {
        Route farthest = null;
        var stages = way.stages();
        var route = stages.get(0);
        for (var stage : stages.subList(1, stages.size())) {
            int cost = cost(route.space(), stage.space(), route.feet());
            if (cost == Pace.IMPOSSIBLE) {
                break;
            }
            route = new Route(route, stage.space(), route.feet() + cost);
            farthest = canStopIn(route.space()) ? route : farthest;
        }
        return Optional.ofNullable(farthest);
    }
}
