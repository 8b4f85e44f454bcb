package tablewright.exchange.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.stream.Stream;
import tablewright.rules.content.Keyed;

/** Writes the parts of a creature's entry, in the notation of docs/reference/effects.md. */
public final class Nodes {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private Nodes() {}

    /** From names and values by turns. */
    public static ObjectNode of(Object... fields) {
        var node = JSON.objectNode();
        for (int at = 0; at < fields.length; at += 2) {
            node.set(fields[at].toString(), value(fields[at + 1]));
        }
        return node;
    }

    public static ArrayNode list(Object... items) {
        var list = JSON.arrayNode();
        Stream.of(items).forEach(item -> list.add(value(item)));
        return list;
    }

    private static JsonNode value(Object value) {
        if (value instanceof JsonNode node) return node;
        if (value instanceof Collection<?> items) return list(items.toArray());
        return JSON.textNode(value instanceof Keyed constant ? constant.key() : value.toString());
    }
}
