package tablewright.rules.flanking;

import java.util.stream.Stream;
import tablewright.rules.fight.geometry.Space;

/** A side or a corner of a creature's space. Each part is -1, 0 or 1. */
record Flank(int east, int south) {
    /** A large creature can touch a side and a corner at once, and flanks from either. */
    static boolean areOpposite(Space one, Space other, Space target) {
        return heldBy(one, target)
                .anyMatch(flank -> heldBy(other, target).anyMatch(new Flank(-flank.east, -flank.south)::equals));
    }

    private static Stream<Flank> heldBy(Space flanker, Space target) {
        return flanker.squares().stream()
                .filter(square -> new Space(square, 1).squaresTo(target) == 1)
                .map(square -> new Flank(
                        beyond(square.x() - target.corner().x(), target.width()),
                        beyond(square.y() - target.corner().y(), target.width())));
    }

    private static int beyond(int offset, int width) {
        return offset < 0 ? -1 : offset < width ? 0 : 1;
    }
}
