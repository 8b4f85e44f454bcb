package tablewright.rules.fight.geometry;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import tablewright.rules.fight.Choice;

/** A direction to move in or to face. {@code east} and {@code south} mean something only on a grid. */
public record Bearing(String key, String label, int east, int south) implements Choice {
    static final List<Bearing> COMPASS = List.of(
            new Bearing("n", "north", 0, -1),
            new Bearing("ne", "northeast", 1, -1),
            new Bearing("e", "east", 1, 0),
            new Bearing("se", "southeast", 1, 1),
            new Bearing("s", "south", 0, 1),
            new Bearing("sw", "southwest", -1, 1),
            new Bearing("w", "west", -1, 0),
            new Bearing("nw", "northwest", -1, -1));

    boolean isDiagonal() {
        return east != 0 && south != 0;
    }

    /** The point of the compass that is nearest to it. */
    Bearing rounded() {
        return Collections.max(COMPASS, Comparator.comparingDouble(it -> dot(it) / Math.sqrt((double) it.dot(it))));
    }

    /** Whether the other is inside the 90-degree arc around it. In whole numbers, so that the edge is exactly inside. */
    boolean embraces(Bearing other) {
        long along = dot(other);
        return along > 0 && 2 * along * along >= dot(this) * other.dot(other);
    }

    private long dot(Bearing other) {
        return (long) east * other.east + (long) south * other.south;
    }
}
