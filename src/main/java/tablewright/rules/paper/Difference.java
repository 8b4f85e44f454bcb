package tablewright.rules.paper;

import java.util.List;
import java.util.stream.Stream;

/** A number that differs between two sheets. {@code before} or {@code after} is empty where a sheet lacks it. */
public record Difference(String label, String before, String after) {
    /** In the order of the sheets. */
    public static List<Difference> between(ExplainedSheet before, ExplainedSheet after) {
        var was = before.numbers();
        var is = after.numbers();
        return Stream.concat(was.keySet().stream(), is.keySet().stream())
                .distinct()
                .map(label -> new Difference(label, was.getOrDefault(label, ""), is.getOrDefault(label, "")))
                .filter(it -> !it.before.equals(it.after))
                .toList();
    }

    public String text() {
        return label + ": " + (before.isEmpty() ? "none" : before) + " → " + (after.isEmpty() ? "none" : after) + ".";
    }
}
