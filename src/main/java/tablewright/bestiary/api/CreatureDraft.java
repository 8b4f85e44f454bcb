package tablewright.bestiary.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import tablewright.bestiary.CreatureEntry;
import tablewright.bestiary.CreatureFormat;
import tablewright.equipment.api.Catalog;
import tablewright.rules.content.feature.Feature;
import tablewright.spells.api.SpellList;

/** A creature that is checked and not yet stored. */
public final class CreatureDraft {
    private final CreatureEntry entry;
    private final String stored;
    private final Creature creature;
    private final String text;

    private CreatureDraft(CreatureEntry entry, String stored, Creature creature, String text) {
        this.entry = entry;
        this.stored = stored;
        this.creature = creature;
        this.text = text;
    }

    /**
     * Throws {@link Notation.Unreadable} for a field, or {@code BadInput} for parts that do not fit together.
     *
     * @param entry in the format of docs/reference/content.md
     * @param text Markdown to show with its stat block, or empty
     */
    public static CreatureDraft read(JsonNode entry, String text, Catalog gear, SpellList spells) {
        var read = CreatureFormat.read(entry);
        return new CreatureDraft(read, CreatureFormat.stored(read), read.toCreature("draft", gear, spells), text);
    }

    /** The traits that an entry can list by name alone, by name in any letter case. */
    public static Map<String, List<Feature>> sharedTraits() {
        return CreatureFormat.sharedTraits();
    }

    public String name() {
        return entry.name();
    }

    public Creature creature() {
        return creature;
    }

    public String text() {
        return text;
    }

    /** In the format that {@link #read} takes. */
    public JsonNode tree() {
        return CreatureFormat.tree(entry);
    }

    String stored() {
        return stored;
    }

    CreatureEntry entry() {
        return entry;
    }
}
