package tablewright.rules.fight.geometry;

import java.util.List;
import java.util.Objects;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Size;
import tablewright.rules.fight.Combatant;

/** The squares that a creature or an object covers: {@code width} by {@code width}, from its north-west corner. */
public record Space(int x, int y, int width) {

    public Space(Square corner, int width) {
        this(corner.x(), corner.y(), width);
    }

    public static Space of(Combatant combatant) {
        return combatant.space();
    }

    /** Works out what {@link #of(Combatant)} gives, from its square, its size and its effects. */
    public static Space takenBy(Combatant combatant) {
        var square = Objects.requireNonNull(combatant.square(), "A combatant on a grid has a square");
        int width = fullWidth(combatant);
        return new Space(square, width > 1 && Squeezing.affects(combatant) ? width - 1 : width);
    }

    /** The space that it would have there, given the room. */
    public static Space of(Combatant combatant, Square corner) {
        return new Space(corner, fullWidth(combatant));
    }

    public static Space of(Size size, Square corner) {
        return new Space(corner, widthOf(size));
    }

    static Space of(Square square) {
        return new Space(square, 1);
    }

    /** In squares, where it need not squeeze. */
    static int fullWidth(Combatant combatant) {
        var carried = Crowd.isCarried(combatant) ? combatant.effects().first(Carried.class) : null;
        return widthOf(carried == null ? combatant.creature().size() : carried.carrierSize());
    }

    private static int widthOf(Size size) {
        return size.spaceFeet() / Geometry.SQUARE_FEET;
    }

    public Square corner() {
        return new Square(x, y);
    }

    /** 0 where they overlap, 1 where they touch. A diagonal counts as one square. */
    public int squaresTo(Space other) {
        return Math.max(columnsTo(other), rowsTo(other));
    }

    /** Whether it is at most so many {@link #squaresTo} the other. */
    boolean isWithin(int squares, Space other) {
        // All four gaps are short enough if none of these is negative, which takes one branch to tell.
        int east = squares + x + width - 1 - other.x;
        int west = squares + other.x + other.width - 1 - x;
        int south = squares + y + width - 1 - other.y;
        int north = squares + other.y + other.width - 1 - y;
        return (east | west | south | north) >= 0;
    }

    private int columnsTo(Space other) {
        return Math.max(0, Math.max(other.x - x - width, x - other.x - other.width) + 1);
    }

    private int rowsTo(Space other) {
        return Math.max(0, Math.max(other.y - y - width, y - other.y - other.width) + 1);
    }

    public int feetTo(Space other) {
        return squaresTo(other) * Geometry.SQUARE_FEET;
    }

    public boolean contains(int column, int row) {
        return column >= x && column < x + width && row >= y && row < y + width;
    }

    Space at(Square newCorner) {
        return new Space(newCorner, width);
    }

    Space toward(Bearing way, int squares) {
        return new Space(x + way.east() * squares, y + way.south() * squares, width);
    }

    /** The four spaces inside it that are one square narrower. */
    List<Space> narrower() {
        return Lists.map(new Space(x, y, 2).squares(), it -> new Space(it, width - 1));
    }

    /** The four spaces around it that are one square wider. */
    List<Space> wider() {
        return Lists.map(new Space(x - 1, y - 1, 2).squares(), it -> new Space(it, width + 1));
    }

    public List<Square> squares() {
        return new Window(x, y, width, width).squares();
    }

    Square nearestTo(Square square) {
        return new Square(clamp(square.x(), x), clamp(square.y(), y));
    }

    private int clamp(int value, int least) {
        return Math.max(least, Math.min(least + width - 1, value));
    }

    double centerX() {
        return x + width / 2.0;
    }

    double centerY() {
        return y + width / 2.0;
    }

    /** From center to center as the crow flies, in squares. It tells apart what the grid counts as equally far. */
    public double straightTo(Space other) {
        double east = centerX() - other.centerX();
        double south = centerY() - other.centerY();
        return Math.sqrt(east * east + south * south);
    }
}
