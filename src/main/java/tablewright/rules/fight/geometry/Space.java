package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tablewright.rules.content.Size;
import tablewright.rules.fight.Combatant;

/** The squares that a creature or an object covers: {@code width} by {@code width}, from its north-west corner. */
public record Space(Square corner, int width) {

    public static Space of(Combatant combatant) {
        var full = of(combatant, Objects.requireNonNull(combatant.square(), "A combatant on a grid has a square"));
        return full.width > 1 && Squeezing.affects(combatant) ? new Space(full.corner, full.width - 1) : full;
    }

    /** The space that it would have there, given the room. */
    public static Space of(Combatant combatant, Square corner) {
        var carried = Crowd.isCarried(combatant) ? combatant.effects().first(Carried.class) : null;
        return of(carried == null ? combatant.creature().size() : carried.carrierSize(), corner);
    }

    public static Space of(Size size, Square corner) {
        return new Space(corner, size.spaceFeet() / Geometry.SQUARE_FEET);
    }

    static Space of(Square square) {
        return new Space(square, 1);
    }

    /** 0 where they overlap, 1 where they touch. A diagonal counts as one square. */
    public int squaresTo(Space other) {
        return Math.max(columnsTo(other), rowsTo(other));
    }

    int columnsTo(Space other) {
        return gap(corner.x(), other.corner.x(), other);
    }

    int rowsTo(Space other) {
        return gap(corner.y(), other.corner.y(), other);
    }

    public int feetTo(Space other) {
        return squaresTo(other) * Geometry.SQUARE_FEET;
    }

    private int gap(int mine, int theirs, Space other) {
        return Math.max(0, Math.max(theirs - (mine + width - 1), mine - (theirs + other.width - 1)));
    }

    public boolean contains(int x, int y) {
        return x >= corner.x() && x < corner.x() + width && y >= corner.y() && y < corner.y() + width;
    }

    Space at(Square newCorner) {
        return new Space(newCorner, width);
    }

    Space toward(Bearing way, int squares) {
        return at(corner.toward(way, squares));
    }

    /** The four spaces inside it that are one square narrower. */
    List<Space> narrower() {
        return new Space(corner, 2)
                .squares().stream().map(it -> new Space(it, width - 1)).toList();
    }

    /** The four spaces around it that are one square wider. */
    List<Space> wider() {
        return new Space(corner.plus(-1, -1), 2)
                .squares().stream().map(it -> new Space(it, width + 1)).toList();
    }

    public List<Square> squares() {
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
    public double straightTo(Space other) {
        double east = centerX() - other.centerX();
        double south = centerY() - other.centerY();
        return Math.sqrt(east * east + south * south);
    }
}
