package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.List;

/** A rectangle of squares, numbered in reading order so that a search can keep its figures in arrays. */
record Window(int west, int north, int width, int height) {

    static Window of(Space space) {
        return new Window(space.x(), space.y(), space.width(), space.width());
    }

    /** The least rectangle that holds them all. */
    static Window around(List<Window> parts) {
        var all = parts.isEmpty() ? new Window(0, 0, 0, 0) : parts.get(0);
        for (int i = 1; i < parts.size(); i++) {
            all = all.and(parts.get(i));
        }
        return all;
    }

    Window widened(int squares) {
        return new Window(west - squares, north - squares, width + 2 * squares, height + 2 * squares);
    }

    int size() {
        return width * height;
    }

    boolean contains(int x, int y) {
        return x >= west && y >= north && x < west + width && y < north + height;
    }

    /** Whether it holds the whole of a space that is so wide. */
    boolean contains(int x, int y, int squares) {
        return x >= west && y >= north && x + squares <= west + width && y + squares <= north + height;
    }

    /** Whether it holds any of the space. */
    boolean meets(Space space) {
        return space.x() + space.width() > west
                && space.y() + space.width() > north
                && space.x() < west + width
                && space.y() < north + height;
    }

    /** The least rectangle that holds both. */
    Window and(Window other) {
        return between(
                Math.min(west, other.west),
                Math.min(north, other.north),
                Math.max(west + width, other.west + other.width),
                Math.max(north + height, other.north + other.height));
    }

    /** The part that lies in the other too. */
    Window within(Window other) {
        return between(
                Math.max(west, other.west),
                Math.max(north, other.north),
                Math.min(west + width, other.west + other.width),
                Math.min(north + height, other.north + other.height));
    }

    /** The right and bottom edges lie outside it. */
    static Window between(int left, int top, int right, int bottom) {
        return new Window(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
    }

    int index(int x, int y) {
        return (y - north) * width + x - west;
    }

    int x(int index) {
        return west + index % width;
    }

    int y(int index) {
        return north + index / width;
    }

    Square square(int index) {
        return new Square(x(index), y(index));
    }

    /** In reading order. */
    List<Square> squares() {
        var squares = new ArrayList<Square>(size());
        for (int y = north; y < north + height; y++) {
            for (int x = west; x < west + width; x++) {
                squares.add(new Square(x, y));
            }
        }
        return squares;
    }
}
