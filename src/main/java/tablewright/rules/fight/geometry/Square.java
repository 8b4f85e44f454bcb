package tablewright.rules.fight.geometry;

/** A square of the grid; y grows southward. A creature larger than one square stands on its north-west one. */
public record Square(int x, int y) {

    Square toward(Bearing bearing, int squares) {
        return new Square(x + bearing.east() * squares, y + bearing.south() * squares);
    }
}
