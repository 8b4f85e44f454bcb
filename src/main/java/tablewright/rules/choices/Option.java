package tablewright.rules.choices;

import java.util.List;
import java.util.function.Function;

/** One answer to one topic. Its key and name are the document's, unless the document has several. */
public record Option(
        Topic<?> topic,
        String key,
        String name,
        String summary,
        Function<Settings, ?> rule,
        List<Requirement> requirements,
        List<String> addOnsNeeded) {
    /** Another topic must have one of these options; {@code why} ends the sentence that explains a clash. */
    public record Requirement(Topic<?> topic, List<String> anyOf, String why) {}

    public static <T> Option of(
            Document document, Topic<T> topic, T rule, String summary, Requirement... requirements) {
        return from(document, topic, settings -> rule, summary, requirements);
    }

    /** For a rule that a ruling or a table can change. */
    public static <T> Option from(
            Document document,
            Topic<T> topic,
            Function<Settings, T> rule,
            String summary,
            Requirement... requirements) {
        return new Option(topic, document.key(), document.title(), summary, rule, List.of(requirements), List.of());
    }

    public Option named(String ownKey, String ownName) {
        return new Option(topic, ownKey, ownName, summary, rule, requirements, addOnsNeeded);
    }

    public Option needs(String... addOnKeys) {
        return new Option(topic, key, name, summary, rule, requirements, List.of(addOnKeys));
    }
}
