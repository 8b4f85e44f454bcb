package tablewright.rules.features.text;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.dice.Dice;

/** The joinery of sentences. */
public final class Phrases {
    private Phrases() {}

    public static <T> String list(List<T> items, Function<T, String> phrase, String conjunction) {
        var parts = items.stream().map(phrase).toList();
        int last = parts.size() - 1;
        return last < 1
                ? String.join("", parts)
                : String.join(", ", parts.subList(0, last)) + " " + conjunction + " " + parts.get(last);
    }

    static String all(List<String> parts) {
        return list(parts, it -> it, "and");
    }

    static String either(List<String> parts) {
        return list(parts, it -> it, "or");
    }

    public static String keys(List<? extends Keyed> items, String conjunction) {
        return list(items, it -> it.key(), conjunction);
    }

    public static String damage(List<Damage> damage) {
        return list(damage, it -> typed(it.dice(), it.type()), "plus") + " damage";
    }

    static String typed(Dice dice, @Nullable DamageType type) {
        return dice + (type == null || type == DamageType.UNTYPED ? "" : " " + type.key());
    }

    public static String signed(Object amount) {
        String text = amount.toString();
        return text.startsWith("-") ? text : "+" + text;
    }

    public static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String sentence(String clause) {
        if (clause.isEmpty()) {
            return "";
        }
        return closed(Character.toUpperCase(clause.charAt(0)) + clause.substring(1));
    }

    static String closed(String clause) {
        return clause.endsWith(".") || clause.endsWith("!") || clause.endsWith("?") ? clause : clause + ".";
    }

    static String sentences(Stream<String> clauses) {
        return clauses.filter(it -> !it.isEmpty()).map(Phrases::sentence).collect(Collectors.joining(" "));
    }
}
