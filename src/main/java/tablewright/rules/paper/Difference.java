package tablewright.rules.paper;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** A number that differs between two sheets. {@code before} or {@code after} is empty where a sheet lacks it. */
public record Difference(String label, String before, String after) {
    /** In the order of the sheets. */
    public static List<Difference> between(ExplainedSheet before, ExplainedSheet after) {
        var was = before.sections();
        var is = after.sections();
        var differences = new ArrayList<Difference>();
        for (int i = 0; i < was.size(); i++) {
            var labels = new LinkedHashSet<>(was.get(i).keySet());
            labels.addAll(is.get(i).keySet());
            for (String label : labels) {
                var it = new Difference(
                        label, was.get(i).getOrDefault(label, ""), is.get(i).getOrDefault(label, ""));
                if (!it.before.equals(it.after)) differences.add(it);
            }
        }
        return differences;
    }

    public String text() {
        return label + ": " + (before.isEmpty() ? "none" : before) + " → " + (after.isEmpty() ? "none" : after);
    }
}
