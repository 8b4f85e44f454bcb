package tablewright.exchange.creatures;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.exchange.text.Amounts;
import tablewright.platform.api.SearchWords;
import tablewright.rules.content.Size;

/** Lenient readings of other tools' JSON. */
final class Json {
    private static final int LARGEST = 100_000;

    private Json() {}

    /** Of a value, or of an object that has a {@code name}. Empty for anything else. */
    static String text(JsonNode node) {
        var value = node.isObject() ? node.path("name") : node;
        if (value.isNumber() && value.asDouble() == value.asInt()) return Integer.toString(value.asInt());
        return value.isTextual() || value.isNumber() ? value.asText().strip() : "";
    }

    /** A lone value counts as a list of one. */
    static Stream<JsonNode> items(JsonNode node) {
        if (node.isArray()) return node.valueStream();
        return node.isNull() || node.isMissingNode() ? Stream.empty() : Stream.of(node);
    }

    static String joined(JsonNode node) {
        return joined(items(node).map(Json::text));
    }

    static String joined(Stream<String> parts) {
        return parts.filter(it -> !it.isBlank()).collect(Collectors.joining(", "));
    }

    /** 0 if there is none. */
    static int number(JsonNode node) {
        int number = node.isTextual() ? Amounts.number(node.asText()).orElse(0) : node.asInt();
        return Math.max(-LARGEST, Math.min(LARGEST, number));
    }

    /** The first of these fields that has a value. */
    static JsonNode first(JsonNode object, String... names) {
        return Stream.of(names)
                .filter(object::hasNonNull)
                .findFirst()
                .map(object::path)
                .orElse(object.path(names[0]));
    }

    /** {@code 15 (natural armor)}, or the figure alone. */
    static String withDetail(String figure, String detail) {
        if (detail.isBlank()) return figure;
        return figure + " " + (detail.startsWith("(") ? detail : "(" + detail + ")");
    }

    /** {@code {"dex": 4}} as {@code dex +4}. Text is as it is. */
    static String bonuses(JsonNode byName) {
        if (!byName.isObject()) return joined(byName);
        return joined(byName.propertyStream()
                .filter(it -> !text(it.getValue()).isEmpty())
                .map(it -> bonus(it.getKey(), it.getValue())));
    }

    static String bonus(String name, JsonNode value) {
        return name.replace('_', ' ') + " " + Amounts.signed(number(value));
    }

    /** {@code {"walk": 30, "fly": "60 ft.", "hover": true}} as it is printed, and likewise senses. */
    static String distances(JsonNode byName) {
        if (!byName.isObject()) return joined(byName);
        var distances = joined(byName.propertyStream()
                .filter(it -> it.getKey().equals("walk")
                        || (number(it.getValue()) > 1 && !it.getKey().startsWith("passive")))
                .map(it -> it.getKey() + " "
                        + (it.getValue().asText().contains("ft")
                                ? text(it.getValue())
                                : number(it.getValue()) + " ft.")));
        return distances + (byName.path("hover").asBoolean() ? " (hover)" : "");
    }

    /** {@code Small humanoid (goblinoid), neutral evil} */
    static String kind(String size, String type, String tags, String alignment) {
        return joined(Stream.of(withDetail((size + " " + type).strip(), tags), alignment));
    }

    /** From a word, its first letter, or Foundry's short form. */
    static String size(String code) {
        var letter = SearchWords.plain(code);
        return Stream.of(Size.values())
                .filter(size -> !letter.isEmpty() && size.key().charAt(0) == letter.charAt(0))
                .map(Size::label)
                .findFirst()
                .orElse("");
    }
}
