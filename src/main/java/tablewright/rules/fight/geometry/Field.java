package tablewright.rules.fight.geometry;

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
    private final Mover mover;
    private final Underfoot underfoot;
    private final Footing footing;
    private final byte[] marks;

    Field(Ground ground, Fight fight, Mover mover) {
        var walker = mover.combatant();
        this.mover = mover;
        this.underfoot = Underfoot.of(walker, ground);
        this.footing = Footing.of(walker);
        this.start = Space.of(walker);
        this.fullWidth = Space.fullWidth(walker);
        int squares = Math.min(2 * BattleMap.MAX_SIDE, mover.pace().farthest() / Geometry.SQUARE_FEET);
        this.window = ground.around(start, squares + 1);
        this.marks = new byte[window.size()];
        var combatants = fight.combatants();
        for (int i = 0; i < combatants.size(); i++) {
            var other = combatants.get(i);
            if (Crowd.isSeenInTheWayOf(walker, other)) {
                mark(Space.of(other), 0, mover.canPass(other) ? OCCUPIED : OCCUPIED | BARRED);
            }
        }
        for (var sentry : Sentry.hindering(walker)) {
            mark(Space.of(sentry), 1, GUARDED);
        }
    }

    private void mark(Space space, int margin, int mark) {
        for (int y = space.y() - margin; y < space.y() + space.width() + margin; y++) {
            for (int x = space.x() - margin; x < space.x() + space.width() + margin; x++) {
                if (window.contains(x, y)) {
                    marks[window.index(x, y)] |= (byte) mark;
                }
            }
        }
    }

    boolean canStopIn(Space space) {
        return (marksOn(space) & OCCUPIED) == 0;
    }

    /** The speed that the step takes when so much is spent, or {@link Pace#IMPOSSIBLE}. */
    int cost(Space from, Space to, int spent) {
        int there = window.contains(to) ? marksOn(to) : BARRED;
        return (there & BARRED) != 0 || nearsFear(from, to)
                ? Pace.IMPOSSIBLE
                : mover.pace().cost(going(to, there), footing, spent);
    }

    Going going(Space to) {
        return going(to, marksOn(to));
    }

    private Going going(Space to, int there) {
        return underfoot.in(to, there != 0, to.width() < fullWidth);
    }

    /** A bit for each threat that reaches the space. */
    long threatsTo(Space space) {
        var threats = mover.threats();
        long bits = 0;
        for (int i = 0; i < Math.min(Long.SIZE, threats.size()); i++) {
            var threat = threats.get(i);
            bits |= Space.of(threat.enemy()).feetTo(space) <= threat.reach() ? 1L << i : 0;
        }
        return bits;
    }

    private boolean nearsFear(Space from, Space to) {
        var feared = mover.feared();
        return !feared.isEmpty() && Lists.any(feared, it -> to.squaresTo(Space.of(it)) < from.squaresTo(Space.of(it)));
    }

    private int marksOn(Space space) {
        int corner = window.index(space.x(), space.y());
        int found = marks[corner];
        for (int i = 1; i < space.width() * space.width(); i++) {
            found |= marks[corner + i / space.width() * window.width() + i % space.width()];
        }
        return found;
    }
}
