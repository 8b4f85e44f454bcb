package tablewright.rules.fight.geometry;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A map indexed by square. Whatever lies beyond its edge counts as wall. */
final class Ground {
    /** How far an open field goes in each direction. */
    private static final int OPEN_FIELD = 128;

    private final int west;
    private final int north;
    private final int width;
    private final int height;
    private final BitSet walls = new BitSet();
    private final BitSet rough = new BitSet();
    private final Map<Integer, Set<Terrain>> terrain = new HashMap<>();
    private final Map<Integer, Cover> obstacles = new HashMap<>();

    private Ground(int west, int north, int width, int height, Collection<Square> walled) {
        this.west = west;
        this.north = north;
        this.width = width;
        this.height = height;
        walled.forEach(wall -> walls.set(index(wall.x(), wall.y())));
    }

    static Ground of(BattleMap map) {
        var ground = new Ground(0, 0, map.width(), map.height(), map.walls());
        map.terrain().forEach(it -> ground.terrain.put(ground.roughen(it.square()), it.kinds()));
        map.obstacles().forEach(it -> ground.obstacles.put(ground.roughen(it.square()), it.cover()));
        return ground;
    }

    static Ground openField(Set<Square> walls) {
        return new Ground(-OPEN_FIELD, -OPEN_FIELD, 2 * OPEN_FIELD, 2 * OPEN_FIELD, walls);
    }

    Ground walledAt(List<Square> squares) {
        var ground = new Ground(west, north, width, height, squares);
        ground.walls.or(walls);
        ground.rough.or(rough);
        ground.terrain.putAll(terrain);
        ground.obstacles.putAll(obstacles);
        return ground;
    }

    private int roughen(Square square) {
        int index = index(square.x(), square.y());
        rough.set(index);
        return index;
    }

    private int index(int x, int y) {
        return (y - north) * width + x - west;
    }

    Window whole() {
        return new Window(west, north, width, height);
    }

    /** The part of the map within so many squares of a space. */
    Window around(Space space, int squares) {
        return Window.between(
                Math.max(west, space.x() - squares),
                Math.max(north, space.y() - squares),
                Math.min(west + width, space.x() + space.width() + squares),
                Math.min(north + height, space.y() + space.width() + squares));
    }

    boolean contains(int x, int y) {
        return x >= west && y >= north && x < west + width && y < north + height;
    }

    boolean hasWalls() {
        return !walls.isEmpty();
    }

    boolean hasRoughGoing() {
        return !rough.isEmpty();
    }

    boolean hasObstacles() {
        return !obstacles.isEmpty();
    }

    boolean isWall(int x, int y) {
        return !contains(x, y) || walls.get(index(x, y));
    }

    boolean fits(Space space) {
        return fits(space.x(), space.y(), space.width());
    }

    /** Nobody cuts the corner of a wall. */
    boolean allowsStep(Space from, Bearing way) {
        int x = from.x();
        int y = from.y();
        return fits(x + way.east(), y + way.south(), from.width())
                && (!way.isDiagonal()
                        || (fits(x + way.east(), y, from.width()) && fits(x, y + way.south(), from.width())));
    }

    private boolean fits(int x, int y, int squares) {
        if (!hasWalls()) {
            return contains(x, y) && contains(x + squares - 1, y + squares - 1);
        }
        for (int south = 0; south < squares; south++) {
            for (int east = 0; east < squares; east++) {
                if (isWall(x + east, y + south)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether there is terrain or an obstacle. */
    private boolean isRough(int x, int y) {
        return contains(x, y) && rough.get(index(x, y));
    }

    boolean isRough(Space space) {
        if (!hasRoughGoing()) {
            return false;
        }
        for (int i = 0; i < space.width() * space.width(); i++) {
            if (isRough(space.x() + i % space.width(), space.y() + i / space.width())) {
                return true;
            }
        }
        return false;
    }

    Set<Terrain> terrain(int x, int y) {
        return isRough(x, y) ? terrain.getOrDefault(index(x, y), Set.of()) : Set.of();
    }

    Cover obstacle(int x, int y) {
        return isRough(x, y) ? obstacles.getOrDefault(index(x, y), Cover.NONE) : Cover.NONE;
    }
}
