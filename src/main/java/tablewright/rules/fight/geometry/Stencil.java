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

    /** The westmost aim in a row from which it would hold some of this space. */
    int firstAimAt(Space space, int row) {
        return space.x() + offset - (insets.length - 1 - inset(space.y() - row, space.width()));
    }

    /** How many such aims the row has. */
    int aimsAt(Space space, int row) {
        int across = insets.length - 2 * inset(space.y() - row, space.width());
        return across <= 0 ? 0 : across + space.width() - 1;
    }

    /** Of the widest among so many rows. */
    private int inset(int south, int rows) {
        int least = insets.length;
        for (int row = Math.max(0, south + offset); row < Math.min(insets.length, south + offset + rows); row++) {
            least = Math.min(least, insets[row]);
        }
        return least;
    }
}
