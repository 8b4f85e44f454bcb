package tablewright.rules.fight.geometry;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rectangle of squares, numbered in reading order so that a search can keep its figures in arrays. */
record Window(int west, int north, int width, int height) {

    int size() {
        return width * height;
    }

    boolean contains(int x, int y) {
        return x >= west && y >= north && x < west + width && y < north + height;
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

    Stream<Square> squares() {
        return IntStream.range(0, size()).mapToObj(this::square);
    }
}
