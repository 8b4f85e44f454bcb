package tablewright.rules.paper;

import java.util.Set;
import java.util.regex.Pattern;
import tablewright.rules.sheet.Stat;

/**
 * One number of a character's sheet, ready to show.
 *
 * @param overridden whether something typed in replaced what was worked out
 * @param key by which it can be set by hand; empty if it cannot
 */
public record Entry(String label, String value, String explanation, boolean overridden, String key) {
    private static final Pattern SECOND = Pattern.compile(" 2(?= \\(|$)");

    public Entry(String label, String value, String explanation, boolean overridden) {
        this(label, value, explanation, overridden, "");
    }

    static Entry of(Stat stat) {
        return new Entry(stat.label(), stat.value(), stat.explanation(), false, stat.key());
    }

    /** {@code set} are the keys of the numbers that have been set by hand. */
    Entry settable(String by, Set<String> set) {
        return new Entry(
                label, value, explanation.isEmpty() ? "no modifier" : explanation, overridden || set.contains(by), by);
    }

    /** Whether it only repeats that entry, for the second weapon of a pair. */
    boolean isTwinOf(Entry first) {
        return value.equals(first.value)
                && !label.equals(first.label)
                && SECOND.matcher(label).replaceFirst("").equals(first.label);
    }

    Entry called(String other) {
        return new Entry(other, value, explanation, overridden, key);
    }
}
