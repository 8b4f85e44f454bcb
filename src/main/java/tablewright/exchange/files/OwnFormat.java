package tablewright.exchange.files;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import tablewright.platform.api.Refusal;

/** How the files that we write start: with the name and the version of their format. */
public final class OwnFormat {
    private OwnFormat() {}

    public static ObjectNode start(String format, int version) {
        return JsonNodeFactory.instance.objectNode().put("format", format).put("version", version);
    }

    /** Refuses a file of this format that is of no version up to the latest. */
    public static boolean isOf(JsonNode root, String format, int latest) {
        if (!root.path("format").asText().equals(format)) return false;
        int version = root.path("version").asInt();
        if (version < 1) throw Refusal.badInput("The file does not say which version of its format it is in.");
        if (version > latest) {
            throw Refusal.badInput("The file is in version " + version + " of its format, and this server reads up to "
                    + latest + ". Update Tablewright.");
        }
        return true;
    }
}
