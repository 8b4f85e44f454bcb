package tablewright.rules.paper;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    private static Stream<Difference> between(List<Entry> before, List<Entry> after) {
        var was = byLabel(before);
        var is = byLabel(after);
        return Stream.concat(was.keySet().stream(), is.keySet().stream().filter(it -> !was.containsKey(it)))
                .map(label -> new Difference(label, was.getOrDefault(label, ""), is.getOrDefault(label, "")))
                .filter(it -> !it.before.equals(it.after));
    }

    private static Map<String, String> byLabel(List<Entry> entries) {
        var values = new LinkedHashMap<String, String>();
        entries.forEach(it -> values.putIfAbsent(it.label(), it.value()));
        return values;
    }

    public String text() {
        return label + ": " + (before.isEmpty() ? "none" : before) + " → " + (after.isEmpty() ? "none" : after);
    }
}
