package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;

/** Straight lines over the map, and the cover that what lies on them gives. */
record Sight(Ground ground) {
    /** Points are in sixteenths of a square, so that whole numbers say exactly what a line touches. */
    private static final int FINE = 16;

    private static final int CORNERS = 4;

    /** The best that walls, obstacles and other creatures give. */
    Cover cover(Fight fight, Combatant from, Combatant target) {
        var here = Space.of(from);
        var there = Space.of(target);
        var between = creaturesBetween(fight, from, target);
        boolean screened = !between.isEmpty() && Lists.any(between, it -> screens(it, target));
        return pastWalls(here, there).orBetter(pastObstacles(here, there)).orBetter(screened ? Cover.HALF : Cover.NONE);
    }

    /** It must hide half of the target: so it is on its feet, and at most one size smaller. */
    private static boolean screens(Combatant screen, Combatant target) {
        return screen.isStanding()
                && !screen.has(Condition.PRONE)
                && screen.creature().size().stepsAboveMedium() + 1
                        >= target.creature().size().stepsAboveMedium();
    }

    static List<Combatant> creaturesBetween(Fight fight, Combatant from, Combatant to) {
        int apart = Space.of(from).squaresTo(Space.of(to));
        if (apart <= 1) {
            return List.of();
        }
        var others = Crowd.inTheWayNear(fight, from, Space.of(from), apart - 1);
        List<Combatant> found = List.of();
        for (var square : others.isEmpty() ? List.<Square>of() : between(Space.of(from), Space.of(to))) {
            for (int i = 0; i < others.size(); i++) {
                var other = others.get(i);
                if (Space.of(other).contains(square.x(), square.y()) && !other.isHidden() && !found.contains(other)) {
                    found = Lists.plus(found, other);
                }
            }
        }
        return found;
    }

    /** Whether no wall lies between the centers of two squares. */
    boolean isClear(Square from, Square to) {
        return !ground.hasWalls() || !meetsWall(from, to);
    }

    /**
     * The viewer looks from the best corner of its space at the four corners of the target's most exposed square. One
     * or two lines that meet a wall are half cover, three are three-quarters, and four are total.
     */
    private Cover pastWalls(Space from, Space target) {
        if (!ground.hasWalls()) {
            return Cover.NONE;
        }
        int fewest = CORNERS;
        for (var square : target.squares()) {
            for (int eye = 0; eye < CORNERS && fewest > 0; eye++) {
                fewest = Math.min(fewest, blockedLines(cornerX(from, eye), cornerY(from, eye), Space.of(square)));
            }
        }
        return switch (fewest) {
            case 0 -> Cover.NONE;
            case 1, 2 -> Cover.HALF;
            case 3 -> Cover.THREE_QUARTERS;
            default -> Cover.TOTAL;
        };
    }

    boolean reaches(Space from, Space target) {
        return !ground.hasWalls() || pastWalls(from, target) != Cover.TOTAL;
    }

    private int blockedLines(int x, int y, Space square) {
        int blocked = 0;
        for (int corner = 0; corner < CORNERS; corner++) {
            blocked += meetsWall(x, y, cornerX(square, corner), cornerY(square, corner)) ? 1 : 0;
        }
        return blocked;
    }

    /** Just inside the space, so that a line along the face of a wall is clear. */
    private static int cornerX(Space space, int corner) {
        return space.x() * FINE + (corner % 2 == 0 ? 1 : space.width() * FINE - 1);
    }

    private static int cornerY(Space space, int corner) {
        return space.y() * FINE + (corner < 2 ? 1 : space.width() * FINE - 1);
    }

    /** An obstacle that the viewer stands right behind is its own cover, and it shoots over it. */
    private Cover pastObstacles(Space from, Space target) {
        var best = Cover.NONE;
        for (var square : ground.hasObstacles() ? between(from, target) : List.<Square>of()) {
            var space = Space.of(square);
            if (from.squaresTo(space) > 1 || target.squaresTo(space) <= 1) {
                best = best.orBetter(ground.obstacle(square.x(), square.y()));
            }
        }
        return best;
    }

    /** The squares that the shortest line between two spaces runs through, in order and without its ends. */
    static List<Square> between(Space from, Space to) {
        var start = from.nearestTo(to.nearestTo(from.corner().plus(from.width() / 2, from.width() / 2)));
        var end = to.nearestTo(start);
        var squares = new ArrayList<Square>();
        var line = new Line(center(start.x()), center(start.y()), center(end.x()), center(end.y()));
        while (line.advance()) {
            if (!from.contains(line.x, line.y) && !to.contains(line.x, line.y)) {
                squares.add(new Square(line.x, line.y));
            }
        }
        return squares;
    }

    private static int center(int square) {
        return square * FINE + FINE / 2;
    }

    private boolean meetsWall(Square from, Square to) {
        return meetsWall(center(from.x()), center(from.y()), center(to.x()), center(to.y()));
    }

    /** A line exactly through a corner is stopped only if both squares that it slips between are blocked. */
    private boolean meetsWall(int fromX, int fromY, int toX, int toY) {
        var line = new Line(fromX, fromY, toX, toY);
        int lastX = line.x;
        int lastY = line.y;
        while (line.advance()) {
            boolean diagonal = line.x != lastX && line.y != lastY;
            if (ground.isWall(line.x, line.y)
                    || (diagonal && ground.isWall(lastX, line.y) && ground.isWall(line.x, lastY))) {
                return true;
            }
            lastX = line.x;
            lastY = line.y;
        }
        return false;
    }

    /** Walks the squares between two points, neither of which is on the edge of a square. */
    private static final class Line {
        private final int endX;
        private final int endY;
        private final int east;
        private final int south;
        private int x;
        private int y;
        private int toNextColumn;
        private int toNextRow;

        Line(int fromX, int fromY, int toX, int toY) {
            x = Math.floorDiv(fromX, FINE);
            y = Math.floorDiv(fromY, FINE);
            endX = Math.floorDiv(toX, FINE);
            endY = Math.floorDiv(toY, FINE);
            east = toX - fromX;
            south = toY - fromY;
            toNextColumn = east > 0 ? (x + 1) * FINE - fromX : fromX - x * FINE;
            toNextRow = south > 0 ? (y + 1) * FINE - fromY : fromY - y * FINE;
        }

        boolean advance() {
            if (x == endX && y == endY) {
                return false;
            }
            int rowFirst = Integer.compare(toNextColumn * Math.abs(south), toNextRow * Math.abs(east));
            if (rowFirst <= 0) {
                x += Integer.signum(east);
                toNextColumn += FINE;
            }
            if (rowFirst >= 0) {
                y += Integer.signum(south);
                toNextRow += FINE;
            }
            return true;
        }
    }
}
