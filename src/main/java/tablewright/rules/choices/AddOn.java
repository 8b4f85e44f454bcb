package tablewright.rules.choices;

import java.util.List;
import java.util.function.Function;

/** A rule that is on or off. Its key is stored, and never changes. */
public record AddOn(
        String key,
        String name,
        String summary,
        Function<Settings, ?> rule,
        List<Option.Requirement> requirements,
        List<String> addOnsNeeded) {
    public static AddOn of(
            String key, String name, String summary, Function<Settings, ?> rule, Option.Requirement... requirements) {
        return new AddOn(key, name, summary, rule, List.of(requirements), List.of());
    }

    public AddOn needs(String... addOnKeys) {
        return new AddOn(key, name, summary, rule, requirements, List.of(addOnKeys));
    }
}
