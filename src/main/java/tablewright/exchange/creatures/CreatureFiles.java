package tablewright.exchange.creatures;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.w3c.dom.Element;
import tablewright.exchange.files.JsonPieces;

/**
 * Finds the creatures in a file that is already parsed. Each answer is empty if the file is in no format known here.
 * One that would not fit in memory is refused.
 */
public final class CreatureFiles {
    /** Creatures lie in a list, a page of results, a set or a backup, and no deeper. */
    private static final int DEEPEST = 4;

    /**
     * The creatures of one file.
     *
     * @param format what to call it on a page
     * @param describesBuiltIn whether a creature with a built-in one's name only attaches its text to that one
     */
    public record Found(String format, List<Block> blocks, boolean describesBuiltIn) {}

    private CreatureFiles() {}

    public static Optional<Found> inJson(JsonNode root) {
        var formats = List.of(
                new Foundry(), new FiveETools(root), new FiveEDatabase(), new Open5e(), new ImprovedInitiative());
        for (var format : formats) {
            var blocks = new ArrayList<Block>();
            collect(format, root, 0, blocks);
            if (!blocks.isEmpty())
                return Optional.of(new Found(format.name(), blocks, format instanceof FiveEDatabase));
        }
        return Optional.empty();
    }

    public static Optional<Found> inXml(Element root) {
        return found("Fight Club 5", FightClub.blocks(root));
    }

    /** Plain text or Markdown. */
    public static Optional<Found> inText(String text) {
        var lines = PrintedLines.of(text);
        boolean marked = lines.stream().anyMatch(it -> it.level() > 0);
        return found(marked ? "Homebrewery or GM Binder Markdown" : "Stat block", PastedBlocks.in(lines));
    }

    private static Optional<Found> found(String format, List<Block> blocks) {
        return blocks.isEmpty() ? Optional.empty() : Optional.of(new Found(format, blocks, false));
    }

    private static void collect(JsonFormat format, JsonNode node, int depth, List<Block> blocks) {
        var creature = format.unwrap(node);
        if (!creature.isContainerNode()) return;
        if (creature.isObject() && format.isCreature(creature)) {
            blocks.add(format.block(creature));
        } else if (depth < DEEPEST && node.isArray()) {
            node.forEach(item -> collect(format, item, depth + 1, blocks));
        } else if (depth < DEEPEST) {
            for (var field : node.properties()) {
                if (!JsonPieces.mayHoldMore(field.getValue())) continue;
                // Improved Initiative keeps copies of its creatures under these.
                String key = field.getKey();
                boolean isCopy =
                        (key.contains("Encounter") || key.contains("Character")) && !key.startsWith("Creatures.");
                if (!isCopy) collect(format, field.getValue(), depth + 1, blocks);
            }
        }
    }
}
