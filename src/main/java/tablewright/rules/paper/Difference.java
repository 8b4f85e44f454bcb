package tablewright.rules.paper;

import java.util.LinkedHashMap;
import java.util.Map;

import java.util.List;
import java.util.stream.Stream;

/** A number that differs between two sheets. {@code before} or {@code after} is empty where a sheet lacks it. */
public record Difference(String label, String before, String after) {
    /** In the order of the sheets. */
    public static List<Difference> between(ExplainedSheet before, ExplainedSheet after) {
        var was = numbersOf(before);
        var is = numbersOf(after);
        return Stream.concat(was.keySet().stream(), is.keySet().stream())
                .distinct()
                .map(label -> new Difference(label, was.getOrDefault(label, ""), is.getOrDefault(label, "")))
                .filter(it -> !it.before.equals(it.after))
                .toList();
    }

    private static Map<String, String> numbersOf(ExplainedSheet sheet) {
        var numbers = new LinkedHashMap<String, String>();
        numbers.put("Level", Integer.toString(sheet.level()));
        sheet.entries().forEach(it -> numbers.put(it.label(), it.value()));
        return numbers;
    }

    public String text() {
        return label + ": " + (before.isEmpty() ? "none" : before) + " → " + (after.isEmpty() ? "none" : after);
    }
}
