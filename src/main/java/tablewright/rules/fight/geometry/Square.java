package tablewright.rules.fight.geometry;

/** A square of the grid; y grows southward. A creature larger than one square stands on its north-west one. */
public record Square(int x, int y) {
    private static final int LETTERS = 26;

    /** As on a chessboard or in a spreadsheet: the north-west corner of a map is A1. Also its key as a choice. */
    public String label() {
        if (x < 0 || y < 0) {
            return x + "," + y;
        }
        String first = x < LETTERS ? "" : Character.toString('A' + x / LETTERS - 1);
        return first + Character.toString('A' + x % LETTERS) + (y + 1);
    }

    Square plus(int east, int south) {
        return new Square(x + east, y + south);
    }

    Square toward(Bearing bearing, int squares) {
        return plus(bearing.east() * squares, bearing.south() * squares);
    }
}
