package tablewright.exchange.creatures;

import com.fasterxml.jackson.databind.JsonNode;

/** Another tool's way of writing a creature in JSON. */
interface JsonFormat {
    /** What to call it on a page. */
    String name();

    boolean isCreature(JsonNode object);

    /** Any field can be missing or of the wrong kind. */
    Block block(JsonNode creature);

    /** For a format that holds JSON inside text. */
    default JsonNode unwrap(JsonNode node) {
        return node;
    }
}
