package tablewright.campaigns.api.tables;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Stored JSON whose ids are being mapped. A path is field names with dots between them, and {@code *} stands for every
 * element or value. What is missing or null is passed over. Anything else that is not as the path expects is refused,
 * because a lenient reader might still take it for an id.
 */
public final class JsonIds {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private final JsonNode root;
    private final References references;
    private boolean changed;

    private JsonIds(JsonNode root, References references) {
        this.root = root;
        this.references = references;
    }

    /** The same text, to the letter, if it holds no id. */
    public static String rewrite(String json, References references, Consumer<JsonIds> renumber) {
        try {
            var document = new JsonIds(JSON.readTree(json), references);
            renumber.accept(document);
            return document.changed ? document.root.toString() : json;
        } catch (JacksonException unreadable) {
            throw new IllegalArgumentException(unreadable);
        }
    }

    /** A field of the outermost object, or empty. */
    public String text(String field) {
        return root.path(field).asText();
    }

    /** See {@link References#link}. */
    public JsonIds link(String path, String table) {
        return replace(path, id -> LongNode.valueOf(references.link(table, number(id))));
    }

    /** See {@link References#mention}. */
    public JsonIds mention(String path, String table) {
        return replace(path, id -> LongNode.valueOf(references.mention(table, number(id))));
    }

    /** See {@link References#key}. */
    public JsonIds key(String path, String table) {
        return replace(path, key -> TextNode.valueOf(references.key(table, string(key))));
    }

    /** For an object in which some fields are named by a prefix and an id. */
    public JsonIds mentionsInNames(String path, String prefix, String table) {
        return replace(path, old -> {
            require(old.isObject());
            var renamed = JSON.createObjectNode();
            for (var field : old.properties()) {
                String name = field.getKey();
                if (name.startsWith(prefix)) {
                    name = prefix + references.mention(table, Long.parseLong(name.substring(prefix.length())));
                }
                renamed.set(name, field.getValue());
            }
            return renamed;
        });
    }

    /** For JSON that is stored as a string in this. */
    public JsonIds embedded(String path, Consumer<JsonIds> renumber) {
        return replace(path, json -> TextNode.valueOf(rewrite(string(json), references, renumber)));
    }

    private JsonIds replace(String path, UnaryOperator<JsonNode> change) {
        replace(root, List.of(path.split("\\.", -1)), change);
        return this;
    }

    private JsonNode replace(JsonNode node, List<String> path, UnaryOperator<JsonNode> change) {
        if (node.isNull()) return node;
        if (path.isEmpty()) {
            changed = true;
            return change.apply(node);
        }
        String step = path.get(0);
        var rest = path.subList(1, path.size());
        if (step.equals("*") && node instanceof ArrayNode array) {
            for (int i = 0; i < array.size(); i++) array.set(i, replace(array.get(i), rest, change));
        } else {
            require(node.isObject());
            for (var field : node.properties()) {
                if (step.equals("*") || step.equals(field.getKey()))
                    field.setValue(replace(field.getValue(), rest, change));
            }
        }
        return node;
    }

    private static long number(JsonNode id) {
        require(id.isIntegralNumber() && id.canConvertToLong());
        return id.longValue();
    }

    private static String string(JsonNode text) {
        require(text.isTextual());
        return text.textValue();
    }

    private static void require(boolean expected) {
        if (!expected) throw new IllegalArgumentException("The JSON has another shape");
    }
}
