package tablewright.encounters.maps;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Square;

/** Squares as text: ranges such as {@code C7} and {@code A1:F3} for people and storage, and paths for SVG. */
public final class Squares {
    private static final Pattern LABEL = Pattern.compile("([A-Z]?)([A-Z]) ?([1-9]\\d?)");
    private static final int LETTERS = 26;

    private Squares() {}

    /** Squares that follow each other in a row. */
    private record Run(Square first, int length) {}

    /** The reverse of {@link Square#label}. */
    public static Square read(@Nullable String typed) {
        var text = Fields.text("The square", typed, 20);
        var label = LABEL.matcher(text.toUpperCase(Locale.ROOT));
        if (label.matches()) {
            int alphabets = label.group(1).isEmpty() ? 0 : label.group(1).charAt(0) - 'A' + 1;
            int x = alphabets * LETTERS + label.group(2).charAt(0) - 'A';
            int y = Integer.parseInt(label.group(3)) - 1;
            if (Math.max(x, y) < BattleMap.MAX_SIDE) return new Square(x, y);
        }
        throw Refusal.badInput("“" + text + "” is not a square. Name one by its column and row, from A1 to "
                + new Square(BattleMap.MAX_SIDE - 1, BattleMap.MAX_SIDE - 1).label() + ".");
    }

    public static Set<Square> inRanges(List<String> ranges) {
        if (ranges.size() > BattleMap.MAX_SIDE * BattleMap.MAX_SIDE) {
            throw Refusal.badInput("That lists more squares than a map has.");
        }
        var squares = new HashSet<Square>();
        for (var range : ranges) {
            var corners = range.split(":", 2);
            var one = read(corners[0]);
            var other = read(corners[corners.length - 1]);
            for (int y = Math.min(one.y(), other.y()); y <= Math.max(one.y(), other.y()); y++) {
                for (int x = Math.min(one.x(), other.x()); x <= Math.max(one.x(), other.x()); x++) {
                    squares.add(new Square(x, y));
                }
            }
        }
        return squares;
    }

    static List<String> ranges(Collection<Square> squares) {
        return runs(squares).stream().map(Squares::range).toList();
    }

    /** One path for all of them, so that a large map needs no element for each square. */
    public static String path(Collection<Square> squares) {
        return runs(squares).stream()
                .map(run -> "M" + run.first.x() + " " + run.first.y() + "h" + run.length + "v1h-" + run.length + "z")
                .collect(Collectors.joining());
    }

    private static String range(Run run) {
        var last = new Square(run.first.x() + run.length - 1, run.first.y());
        return run.first.label() + (run.length == 1 ? "" : ":" + last.label());
    }

    private static List<Run> runs(Collection<Square> squares) {
        var left = new TreeSet<>(Comparator.comparingInt(Square::y).thenComparingInt(Square::x));
        left.addAll(squares);
        var runs = new ArrayList<Run>();
        while (!left.isEmpty()) {
            var first = left.first();
            int length = 0;
            while (left.remove(new Square(first.x() + length, first.y()))) length++;
            runs.add(new Run(first, length));
        }
        return runs;
    }

    /** An SVG path along those sides of the squares that none of the others shares. */
    public static String outline(Collection<Square> squares) {
        var all = new HashSet<>(squares);
        var path = new StringBuilder();
        for (var it : squares) {
            for (int side = 0; side < 2; side++) {
                int away = 2 * side - 1;
                if (!all.contains(new Square(it.x(), it.y() + away)))
                    path.append("M" + it.x() + " " + (it.y() + side) + "h1");
                if (!all.contains(new Square(it.x() + away, it.y())))
                    path.append("M" + (it.x() + side) + " " + it.y() + "v1");
            }
        }
        return path.toString();
    }
}
