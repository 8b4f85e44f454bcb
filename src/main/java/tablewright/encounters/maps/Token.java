package tablewright.encounters.maps;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tablewright.rules.content.Size;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Square;

/**
 * A creature as it is drawn on a map.
 *
 * @param span the width of its space in squares, which a rider shares with its mount
 * @param looks the style classes that say its side and state
 * @param about what the caption says of it
 * @param choice the answer that a tap on it gives, or empty
 */
public record Token(
        String id, String name, Square square, int span, Size size, List<String> looks, String about, String choice) {
    /** A token is drawn 20 units wide, and then scaled to its space. */
    private static final double UNITS = 20;

    private static final Pattern NUMBERED = Pattern.compile("(.+) (\\d+|[A-Z]{1,2})");

    /** {@code Go2} for Goblin 2 and {@code TK} for Toll keeper; in the party, {@code Bre} for Brenna Oakhallow. */
    public String label() {
        var numbered = NUMBERED.matcher(name);
        var words = (numbered.matches() ? numbered.group(1) : name).split("\\s+", -1);
        if (is("party") && !numbered.matches()) return start(words[0], 3);
        var letters = words.length == 1
                ? start(words[0], 2)
                : (start(words[0], 1) + start(words[words.length - 1], 1)).toUpperCase(Locale.ROOT);
        return letters + (numbered.matches() ? numbered.group(2) : "");
    }

    private static String start(String word, int letters) {
        return word.codePoints().limit(letters).mapToObj(Character::toString).collect(Collectors.joining());
    }

    public String transform() {
        double fill = switch (size) {
            case TINY -> 0.7;
            case SMALL -> 0.88;
            default -> Math.min(span, Space.of(size, square).width());
        };
        return String.format(
                Locale.ROOT,
                "translate(%.1f %.1f) scale(%.3f)",
                square.x() + span / 2.0,
                square.y() + span / 2.0,
                fill / UNITS);
    }

    public String classes() {
        return String.join(" ", looks);
    }

    public boolean is(String look) {
        return looks.contains(look);
    }
}
