package tablewright.exchange.packs;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.stream.Stream;
import tablewright.equipment.api.Item;
import tablewright.exchange.files.JsonPieces;
import tablewright.exchange.files.OwnFormat;
import tablewright.exchange.items.Words;
import tablewright.rules.content.Keyed;

/**
 * One creature, item or spell of a pack, which docs/exporting.md describes.
 *
 * @param key in the campaign that it comes from; the pack's other entries name it by this
 * @param entry JSON, as its editor takes it
 * @param text Markdown that its page shows, or empty
 */
public record PackEntry(Kind kind, String key, String name, String entry, String text) {
    static final String FORMAT = "tablewright-pack";
    static final int VERSION = 1;
    private static final int LONGEST_NAME = 200;

    /** In the order of the file. */
    public enum Kind implements Keyed {
        SPELL,
        ITEM,
        CREATURE;

        public String plural() {
            return key() + "s";
        }
    }

    public static boolean isPack(JsonNode root) {
        return OwnFormat.isOf(root, FORMAT, VERSION);
    }

    /** Those of a pack, or of a piece of one. */
    public static Stream<PackEntry> in(JsonNode pack) {
        return Stream.of(Kind.values())
                .flatMap(kind -> pack.path(kind.plural())
                        .valueStream()
                        .map(it -> new PackEntry(
                                        kind,
                                        Words.line(it.path("key").asText(), Item.LONGEST_KEY, ""),
                                        it.path("name").asText(),
                                        "",
                                        Words.paragraphs(it.path("text").asText(""), Words.LONGEST_TEXT))
                                .with(it.path("entry"))));
    }

    /** With another entry, and the name that it gives. */
    public PackEntry with(JsonNode other) {
        return new PackEntry(
                kind,
                key,
                Words.line(other.path("name").asText(name), LONGEST_NAME, "Unnamed " + kind.key()),
                other.isObject() ? other.toString() : "{}",
                text);
    }

    public ObjectNode tree() {
        return (ObjectNode) JsonPieces.parse(entry);
    }

    /** As the file has it. */
    ObjectNode written() {
        var written = JsonNodeFactory.instance.objectNode().put("key", key).put("name", name);
        written.putRawValue("entry", new RawValue(entry));
        return text.isEmpty() ? written : written.put("text", text);
    }
}
