package tablewright.rules.fight;

import java.util.List;
import tablewright.rules.content.Lists;

/** The sources of advantage and disadvantage on one roll. */
public record Edge(int advantages, int disadvantages, List<Source> causes) {
    public static final Edge NONE = new Edge(0, 0, List.of());

    public record Source(boolean helps, String name) {}

    public Edge withAdvantage(String source) {
        return new Edge(advantages + 1, disadvantages, Lists.plus(causes, new Source(true, source)));
    }

    public Edge withDisadvantage(String source) {
        return new Edge(advantages, disadvantages + 1, Lists.plus(causes, new Source(false, source)));
    }

    Edge withoutAdvantage() {
        return new Edge(0, disadvantages, Lists.only(causes, it -> !it.helps()));
    }

    /** For the log: {@code advantage: target prone}. */
    public List<String> sources() {
        return Lists.map(causes, it -> (it.helps() ? "advantage: " : "disadvantage: ") + it.name());
    }
}
