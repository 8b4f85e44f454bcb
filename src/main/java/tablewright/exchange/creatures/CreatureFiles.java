package tablewright.exchange.creatures;

import java.util.List;
import java.util.Optional;

import com.fasterxml.jackson.databind.JsonNode;
import org.w3c.dom.Element;

/** Finds the creatures in a file that is already parsed. Each answer is empty if the file is in no format known here. */
public final class CreatureFiles {
    /**
     * The creatures of one file.
     *
     * @param format what to call it on a page
     * @param describesBuiltIn whether a creature with a built-in one's name only attaches its text to that one
     */
    public record Found(String format, List<Block> blocks, boolean describesBuiltIn) {}

    private CreatureFiles() {}

    public static Optional<Found> inJson(JsonNode root) {
        return Optional.empty();
    }

    public static Optional<Found> inXml(Element root) {
        return Optional.empty();
    }

    /** Plain text or Markdown. */
    public static Optional<Found> inText(String text) {
        return Optional.empty();
    }
}
