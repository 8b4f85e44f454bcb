package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tablewright.rules.content.Size;
import tablewright.rules.fight.Combatant;

/** The squares that a creature or an object covers: {@code width} by {@code width}, from its north-west corner. */
public record Space(Square corner, int width) {

    public static Space of(Combatant combatant) {
        return of(combatant, Objects.requireNonNull(combatant.square(), "A combatant on a grid has a square"));
    }

    /** The space that it would have there. */
    public static Space of(Combatant combatant, Square corner) {
        var carried = combatant.effects().ofType(Carried.class);
        return of(
                carried.isEmpty() ? combatant.creature().size() : carried.get(0).carrierSize(), corner);
    }

    public static Space of(Size size, Square corner) {
        return new Space(corner, size.spaceFeet() / Geometry.SQUARE_FEET);
    }

    static Space of(Square square) {
        return new Space(square, 1);
    }

    /** 0 where they overlap, 1 where they touch. A diagonal counts as one square. */
    public int squaresTo(Space other) {
        return Math.max(gap(corner.x(), other.corner.x(), other), gap(corner.y(), other.corner.y(), other));
    }

    public int feetTo(Space other) {
        return squaresTo(other) * Geometry.SQUARE_FEET;
    }

    private int gap(int mine, int theirs, Space other) {
        return Math.max(0, Math.max(theirs - (mine + width - 1), mine - (theirs + other.width - 1)));
    }

    boolean contains(int x, int y) {
        return x >= corner.x() && x < corner.x() + width && y >= corner.y() && y < corner.y() + width;
    }

    Space at(Square newCorner) {
        return new Space(newCorner, width);
    }

    List<Square> squares() {
        var squares = new ArrayList<Square>(width * width);
        for (int i = 0; i < width * width; i++) {
            squares.add(corner.plus(i % width, i / width));
        }
        return squares;
    }

    Square nearestTo(Square square) {
        return new Square(clamp(square.x(), corner.x()), clamp(square.y(), corner.y()));
    }

    private int clamp(int value, int least) {
        return Math.max(least, Math.min(least + width - 1, value));
    }

    double centerX() {
        return corner.x() + width / 2.0;
    }

    double centerY() {
        return corner.y() + width / 2.0;
    }

    /** From center to center as the crow flies, in squares. It tells apart what the grid counts as equally far. */
    double straightTo(Space other) {
        double east = centerX() - other.centerX();
        double south = centerY() - other.centerY();
        return Math.sqrt(east * east + south * south);
    }
}
