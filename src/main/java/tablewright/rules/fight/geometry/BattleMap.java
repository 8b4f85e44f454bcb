package tablewright.rules.fight.geometry;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import tablewright.rules.content.Size;
import tablewright.rules.dice.BadInput;

/**
 * A rectangle of 5-foot squares, with (0, 0) in the north-west. The lists are kept in reading order, so that equal
 * maps are stored alike.
 *
 * @param walls squares that nothing enters or sees through
 * @param obstacles low things that give cover, and that can be crossed as difficult terrain
 */
public record BattleMap(int width, int height, List<Square> walls, List<Patch> terrain, List<Obstacle> obstacles) {
    public static final int MIN_SIDE = 4;
    public static final int MAX_SIDE = 60;

    private static final Comparator<Square> READING_ORDER =
            Comparator.comparingInt(Square::y).thenComparingInt(Square::x);

    public record Patch(Square square, Set<Terrain> kinds) {
        public Patch {
            if (kinds.isEmpty()) {
                throw new BadInput("The terrain at " + square.label() + " needs at least one kind.");
            }
            kinds = Collections.unmodifiableSet(EnumSet.copyOf(kinds));
        }
    }

    public record Obstacle(Square square, Cover cover) {
        public Obstacle {
            if (cover != Cover.HALF && cover != Cover.THREE_QUARTERS) {
                throw new BadInput("The obstacle at " + square.label()
                        + " must give half or three-quarters cover. For total cover, draw a wall.");
            }
        }
    }

    public BattleMap {
        if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
            throw new BadInput("A map is " + MIN_SIDE + " to " + MAX_SIDE + " squares on each side, not " + width
                    + " by " + height + ".");
        }
        walls = checked("wall", walls, square -> square, width, height, Set.of());
        var walled = new HashSet<>(walls);
        terrain = checked("terrain", terrain, Patch::square, width, height, walled);
        obstacles = checked("obstacle", obstacles, Obstacle::square, width, height, walled);
    }

    public static BattleMap empty(int width, int height) {
        return new BattleMap(width, height, List.of(), List.of(), List.of());
    }

    public boolean contains(Square square) {
        return isInside(square, width, height);
    }

    /** Whether a creature of this size can stand with its north-west corner there, other creatures aside. */
    public boolean hasRoomFor(Size size, Square corner) {
        return Space.of(size, corner).squares().stream()
                .allMatch(it -> contains(it) && Collections.binarySearch(walls, it, READING_ORDER) < 0);
    }

    private static boolean isInside(Square square, int width, int height) {
        return square.x() >= 0 && square.y() >= 0 && square.x() < width && square.y() < height;
    }

    private static <T> List<T> checked(
            String what, List<T> things, Function<T, Square> where, int width, int height, Set<Square> walled) {
        var seen = new HashSet<Square>();
        for (var thing : things) {
            var square = where.apply(thing);
            if (!isInside(square, width, height)) {
                throw refusal(what, square, "is outside the map, which is " + width + " by " + height + " squares");
            }
            if (walled.contains(square)) {
                throw refusal(what, square, "is inside a wall");
            }
            if (!seen.add(square)) {
                throw refusal(what, square, "is given twice");
            }
        }
        return things.stream()
                .sorted(Comparator.comparing(where, READING_ORDER))
                .toList();
    }

    private static BadInput refusal(String what, Square square, String why) {
        return new BadInput("The " + what + " at " + square.label() + " " + why + ".");
    }
}
