package tablewright.rules.fight.geometry;

import tablewright.rules.content.Lists;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Sentry;

/** A part of the map around one mover, as it knows it: who is in the way, and what each step costs. */
final class Field {
    private static final byte OCCUPIED = 1;
    private static final byte BARRED = 2;
    private static final byte GUARDED = 4;

    final Space start;
    final int fullWidth;
    private final Window window;
    private final Mover mover;
    private final Underfoot underfoot;
    private final Footing footing;
    private final byte[] marks;

    /** Whether only creatures and walls get in the way. */
    private final boolean plain;

    Field(Ground ground, Window window, Fight fight, Mover mover) {
        var walker = mover.combatant();
        this.mover = mover;
        this.underfoot = Underfoot.of(walker, ground);
        this.footing = Footing.of(walker);
        this.start = Space.of(walker);
        this.fullWidth = Space.fullWidth(walker);
        this.window = window;
        this.marks = new byte[window.size()];
        this.plain = underfoot.isPlain() && mover.feared().isEmpty();
        var combatants = fight.combatants();
        for (int i = 0; i < combatants.size(); i++) {
            var other = combatants.get(i);
            if (other.square() != null && window.meets(Space.of(other)) && Crowd.isSeenInTheWayOf(walker, other)) {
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

    /** The speed that a step inside the window takes when so much is spent, or {@link Pace#IMPOSSIBLE}. */
    int cost(Space from, int x, int y, int width, int spent) {
        int there = marksOn(x, y, width);
        return there == 0 && plain && width == fullWidth
                ? mover.pace().costInTheOpen(spent)
                : cost(from, new Space(x, y, width), there, spent);
    }

    private int cost(Space from, Space to, int there, int spent) {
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

    private boolean nearsFear(Space from, Space to) {
        var feared = mover.feared();
        return !feared.isEmpty() && Lists.any(feared, it -> to.squaresTo(Space.of(it)) < from.squaresTo(Space.of(it)));
    }

    private int marksOn(Space space) {
        return marksOn(space.x(), space.y(), space.width());
    }

    private int marksOn(int x, int y, int width) {
        return width == 1 ? marks[window.index(x, y)] : marksUnder(window.index(x, y), width);
    }

    private int marksUnder(int corner, int width) {
        int found = 0;
        for (int row = 0; row < width; row++) {
            for (int column = 0; column < width; column++) {
                found |= marks[corner + row * window.width() + column];
            }
        }
        return found;
    }
}
