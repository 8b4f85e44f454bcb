package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** An open grid of 5-foot squares with walls, on which a diagonal counts as 5 feet. */
public final class SquareGrid implements Geometry {
    private static final List<Bearing> COMPASS = List.of(
            new Bearing("n", "north", 0, -1),
            new Bearing("ne", "northeast", 1, -1),
            new Bearing("e", "east", 1, 0),
            new Bearing("se", "southeast", 1, 1),
            new Bearing("s", "south", 0, 1),
            new Bearing("sw", "southwest", -1, 1),
            new Bearing("w", "west", -1, 0),
            new Bearing("nw", "northwest", -1, -1));

    private final Set<Square> walls;

    public SquareGrid(Set<Square> walls) {
        this.walls = Set.copyOf(walls);
    }

    /** The squares that a creature or an object covers. */
    private record Space(Square corner, int width) {

        static Space of(Combatant combatant) {
            return new Space(
                    Objects.requireNonNull(combatant.square(), "A combatant on a grid has a square"),
                    combatant.creature().size().spaceFeet() / SQUARE_FEET);
        }

        /** 0 where they overlap, 1 where they touch. */
        int squaresTo(Space other) {
            return Math.max(gap(corner.x(), other.corner.x(), other), gap(corner.y(), other.corner.y(), other));
        }

        private int gap(int mine, int theirs, Space other) {
            return Math.max(0, Math.max(theirs - (mine + width - 1), mine - (theirs + other.width - 1)));
        }

        int squaresTo(Square square) {
            return squaresTo(new Space(square, 1));
        }
    }

    @Override
    public int distance(Combatant from, Combatant to, boolean forRangedAttack) {
        return Space.of(from).squaresTo(Space.of(to)) * SQUARE_FEET;
    }

    @Override
    public List<Combatant> inReach(Combatant attacker, Strike strike, List<Combatant> candidates) {
        return candidates.stream()
                .filter(it -> strike.reaches(distance(attacker, it, strike.isRanged())))
                .toList();
    }

    @Override
    public List<Bearing> clearPaths(Fight fight, Combatant mover, int feet) {
        return COMPASS.stream()
                .filter(bearing -> clearFeet(fight, mover, bearing, feet) == feet)
                .toList();
    }

    private int clearFeet(Fight fight, Combatant mover, Bearing bearing, int feet) {
        var start = Space.of(mover);
        int squares = 0;
        while (squares < feet / SQUARE_FEET
                && isFree(fight, mover, new Space(start.corner().toward(bearing, squares + 1), start.width()))) {
            squares++;
        }
        return squares * SQUARE_FEET;
    }

    private boolean isFree(Fight fight, Combatant mover, Space space) {
        return walls.stream().allMatch(wall -> space.squaresTo(wall) > 0)
                && fight.combatants().stream()
                        .filter(it -> !it.equals(mover)
                                && !it.isRemoved()
                                && it.health().life() != Life.DEAD)
                        .allMatch(it -> space.squaresTo(Space.of(it)) > 0);
    }

    @Override
    public void move(Combatant mover, Bearing bearing, int feet) {
        mover.placeAt(Space.of(mover).corner().toward(bearing, feet / SQUARE_FEET));
    }

    @Override
    public int push(Fight fight, Combatant pusher, Combatant pushed, int feet, boolean follow) {
        var away = COMPASS.stream()
                .max(Comparator.comparingDouble(it -> cosine(it, toward(pusher, pushed))))
                .orElseThrow();
        int gone = clearFeet(fight, pushed, away, feet);
        move(pushed, away, gone);
        if (follow) {
            move(pusher, away, clearFeet(fight, pusher, away, gone));
        }
        return gone;
    }

    @Override
    public List<Square> squaresBeside(Combatant combatant) {
        var space = Space.of(combatant);
        var beside = new ArrayList<Square>();
        for (int y = -1; y <= space.width(); y++) {
            for (int x = -1; x <= space.width(); x++) {
                var square = new Square(space.corner().x() + x, space.corner().y() + y);
                if (space.squaresTo(square) == 1 && !walls.contains(square)) {
                    beside.add(square);
                }
            }
        }
        return beside;
    }

    @Override
    public boolean canTouch(Combatant combatant, @Nullable Square square) {
        return square == null || Space.of(combatant).squaresTo(square) <= 1;
    }

    @Override
    public List<Bearing> facings() {
        return COMPASS;
    }

    /** From center to center, in half squares. */
    @Override
    public Bearing toward(Combatant from, Combatant other) {
        var here = Space.of(from);
        var there = Space.of(other);
        int wider = there.width() - here.width();
        int east = 2 * (there.corner().x() - here.corner().x()) + wider;
        int south = 2 * (there.corner().y() - here.corner().y()) + wider;
        return new Bearing(other.id(), "the direction of " + other, east, south);
    }

    /** In whole numbers, so that the edge of the arc is exactly inside it. */
    @Override
    public boolean liesToward(Bearing facing, Combatant from, Combatant other, Table table) {
        var actual = toward(from, other);
        long along = dot(facing, actual);
        return along > 0 && 2 * along * along >= dot(facing, facing) * dot(actual, actual);
    }

    private static double cosine(Bearing one, Bearing other) {
        return dot(one, other) / Math.sqrt((double) dot(one, one) * dot(other, other));
    }

    private static long dot(Bearing one, Bearing other) {
        return (long) one.east() * other.east() + (long) one.south() * other.south();
    }
}
