package tablewright.exchange.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The name of a trait or action, apart from what its parentheses say.
 *
 * @param cost in legendary actions
 * @param proviso what else they say of when it can be used, or empty: {@code Wolf Form Only}
 */
record Heading(String name, @Nullable JsonNode limit, int cost, String proviso) {
    /** Leaves room for the name of a part. */
    private static final int LONGEST_NAME = 60;

    private static final int LONGEST = 200;
    private static final Pattern STOP = Pattern.compile("[.: ]+$");
    private static final Pattern BRACKETS = Pattern.compile(" ?[(\\[]([^()\\[\\]]*)[)\\]]");
    private static final Pattern RECHARGE = Pattern.compile("recharges?:?(?: on)?(?: a)? ([2-6])\\b");
    private static final Pattern USES = Pattern.compile("\\b([1-9]\\d?) ?(?:/|per) ?(day|long rest|short|rest|turn)");
    private static final Pattern REST = Pattern.compile("recharges? .*rest");
    private static final Pattern COST = Pattern.compile("\\b([1-9]) (?:legendary )?actions?");

    static Heading of(String printed) {
        var text = STOP.matcher(Prose.shortened(printed, LONGEST).replace('\n', ' '))
                .replaceFirst("");
        JsonNode limit = null;
        int cost = 1;
        var proviso = "";
        var name = new StringBuilder();
        var brackets = BRACKETS.matcher(text);
        while (brackets.find()) {
            var said = Spanish.toEnglish(brackets.group(1)).toLowerCase(Locale.ROOT);
            var limited = limit(said);
            var costs = COST.matcher(said);
            boolean priced = costs.find();
            boolean only = said.contains("only");
            if (limited != null) limit = limited;
            if (priced) cost = Integer.parseInt(costs.group(1));
            if (only || said.contains("lair")) proviso = brackets.group(1);
            brackets.appendReplacement(name, limited != null || priced || only ? "" : "$0");
        }
        // In a Multiattack, " or " parts the names of a choice.
        var plain = brackets.appendTail(name).toString().replace(" or ", "/").strip();
        return new Heading(Prose.shortened(plain, LONGEST_NAME), limit, cost, proviso);
    }

    private static @Nullable JsonNode limit(String said) {
        var recharge = RECHARGE.matcher(said);
        if (recharge.find()) return Nodes.of("recharge", recharge.group(1));
        var uses = USES.matcher(said);
        if (uses.find()) {
            return switch (uses.group(2)) {
                case "turn" -> Nodes.of("once-a-turn", Nodes.of());
                case "short", "rest" -> Nodes.of("per-rest", uses.group(1));
                default -> Nodes.of("per-day", uses.group(1));
            };
        }
        return REST.matcher(said).find() ? Nodes.of(said.contains("short") ? "per-rest" : "per-day", 1) : null;
    }

    Heading named(String other) {
        return new Heading(other, limit, cost, proviso);
    }

    Heading limited(@Nullable JsonNode other) {
        return new Heading(name, other, cost, proviso);
    }
}
