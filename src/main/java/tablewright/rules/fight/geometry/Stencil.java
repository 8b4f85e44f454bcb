package tablewright.rules.fight.geometry;

/** The squares of a sphere or a cube, which are the same wherever it is put. It fits in a square box. */
final class Stencil {
    /** How far the box's corner lies to the north and west of the aim. */
    private final int offset;

    /** For each row of the box, the squares that are left out at either end. */
    private final int[] insets;

    private Stencil(int offset, int side) {
        this.offset = offset;
        this.insets = new int[side];
    }

    static Stencil cube(int side) {
        return new Stencil(0, side);
    }

    /** The squares whose centers lie within so many squares of the aim's north-west corner. */
    static Stencil sphere(double radius) {
        int half = (int) Math.ceil(radius);
        var sphere = new Stencil(half, 2 * half);
        for (int row = 0; row < sphere.insets.length; row++) {
            double south = row + 0.5 - half;
            sphere.insets[row] = half - (int) (Math.sqrt(Math.max(0, radius * radius - south * south)) + 0.5);
        }
        return sphere;
    }

    /** Whether it holds the square that is so far from its aim. */
    boolean holds(int east, int south) {
        int inset = inset(south, 1);
        return east + offset >= inset && east + offset < insets.length - inset;
    }

    /**
     * Notes the aims in a window from which it would hold some of this space: it adds the amount where each row of them
     * starts, and takes it off just past its end. A running sum of {@code changes} then gives each aim its total.
     */
    void noteAimsAt(Space space, int amount, Window window, int[] changes) {
        int right = window.west() + window.width();
        int top = Math.max(window.north(), space.y() + offset - insets.length + 1);
        int bottom = Math.min(window.north() + window.height(), space.y() + space.width() + offset);
        for (int y = top; y < bottom; y++) {
            int inset = inset(space.y() - y, space.width());
            int first = Math.max(window.west(), space.x() + offset - insets.length + 1 + inset);
            int end = Math.min(right, space.x() + space.width() + offset - inset);
            if (2 * inset < insets.length && first < end) {
                changes[window.index(first, y)] += amount;
                changes[window.index(end, y)] -= amount;
            }
        }
    }

    /** Of the widest among so many rows, which is the one nearest to the middle. */
    private int inset(int south, int rows) {
        int row = Math.max(south + offset, Math.min(insets.length / 2, south + offset + rows - 1));
        return row >= 0 && row < insets.length ? insets[row] : insets.length;
    }
}
