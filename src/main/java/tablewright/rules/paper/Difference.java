package tablewright.rules.paper;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A number that differs between two sheets. {@code before} or {@code after} is empty where a sheet lacks it. */
public record Difference(String label, String before, String after) {
    /** In the order of the sheets. */
    public static List<Difference> between(ExplainedSheet before, ExplainedSheet after) {
        var was = before.sections();
        var is = after.sections();
        return Stream.concat(
                        IntStream.range(0, was.size()).boxed().flatMap(i -> between(was.get(i), is.get(i))),
                        between(before.capacities(), after.capacities()))
                .toList();
    }

    private static Stream<Difference> between(List<Entry> was, List<Entry> is) {
        return Stream.concat(was.stream(), is.stream())
                .map(Entry::label)
                .distinct()
                .map(label -> new Difference(label, valueOf(label, was), valueOf(label, is)))
                .filter(it -> !it.before.equals(it.after));
    }

    private static String valueOf(String label, List<Entry> entries) {
        return entries.stream()
                .filter(it -> it.label().equals(label))
                .map(Entry::value)
                .findFirst()
                .orElse("");
    }

    public String text() {
        return label + ": " + (before.isEmpty() ? "none" : before) + " → " + (after.isEmpty() ? "none" : after);
    }
}
