package tablewright.rules.fight.geometry;

/** The squares within so many feet of each of some spaces. A search asks about them at every step. */
final class Reaches {
    private static final int EDGES = 4;
    private static final int STEP = 1 << Short.SIZE;

    /** West, north, east and south for each, all of them inside it. */
    private final int[] edges;

    private int end;

    Reaches(int most) {
        this.edges = new int[EDGES * most];
    }

    void add(Space space, int feet) {
        int reach = feet / Geometry.SQUARE_FEET;
        edges[end++] = space.x() - reach;
        edges[end++] = space.y() - reach;
        edges[end++] = space.x() + space.width() - 1 + reach;
        edges[end++] = space.y() + space.width() - 1 + reach;
    }

    /** A bit for each that holds some of this space. Those past the last bit do not count. */
    long holding(int x, int y, int width) {
        long bits = 0;
        for (int i = 0; i < Math.min(end, EDGES * Long.SIZE); i += EDGES) {
            bits |= (gap(i, x, width) | gap(i + 1, y, width)) == 0 ? 1L << (i / EDGES) : 0;
        }
        return bits;
    }

    /** The way to the nearest over open ground, to be read by {@link #steps} and {@link #diagonals}. */
    int nearest(int x, int y, int width) {
        int nearest = end == 0 ? 0 : Integer.MAX_VALUE;
        for (int i = 0; i < end; i += EDGES) {
            int across = gap(i, x, width);
            int down = gap(i + 1, y, width);
            nearest = Math.min(nearest, Math.max(across, down) * STEP + Math.min(across, down));
        }
        return nearest;
    }

    static int steps(int way) {
        return way >>> Short.SIZE;
    }

    /** The fewest of its steps that must be diagonal. */
    static int diagonals(int way) {
        return way & (STEP - 1);
    }

    private int gap(int lowEdge, int from, int width) {
        return Math.max(0, Math.max(edges[lowEdge] - (from + width - 1), from - edges[lowEdge + 2]));
    }
}
