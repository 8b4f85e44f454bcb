package tablewright.rules.choices;

import java.util.List;

/** One document's answer to one topic. Its key and name are the document's. */
public record Option(
        Topic<?> topic, String key, String name, String summary, Object rule, List<Requirement> requirements) {

    /** Another topic must have one of these options; {@code why} ends the sentence that explains a clash. */
    public record Requirement(Topic<?> topic, List<String> anyOf, String why) {}

    public static <T> Option of(
            Document document, Topic<T> topic, T rule, String summary, Requirement... requirements) {
        return new Option(topic, document.key(), document.title(), summary, rule, List.of(requirements));
    }
}
