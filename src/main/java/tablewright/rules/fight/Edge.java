package tablewright.rules.fight;

import java.util.ArrayList;
import java.util.List;

/** The sources of advantage and disadvantage on one roll. */
public record Edge(int advantages, int disadvantages, List<String> sources) {
    public static final Edge NONE = new Edge(0, 0, List.of());

    public Edge withAdvantage(String source) {
        return new Edge(advantages + 1, disadvantages, sourcesAnd("advantage: " + source));
    }

    public Edge withDisadvantage(String source) {
        return new Edge(advantages, disadvantages + 1, sourcesAnd("disadvantage: " + source));
    }

    Edge withoutAdvantage() {
        return new Edge(
                0,
                disadvantages,
                sources.stream().filter(it -> !it.startsWith("advantage")).toList());
    }

    private List<String> sourcesAnd(String source) {
        var all = new ArrayList<>(sources);
        all.add(source);
        return all;
    }
}
