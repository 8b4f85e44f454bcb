package tablewright.spells;

import java.util.List;
import tablewright.platform.api.Notation;
import com.fasterxml.jackson.databind.ObjectMapper;
import tablewright.rules.content.spell.Spell;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** A spell as a DM writes it: the format of the built-in files, with no key and no revisions. */
final class SpellFormat {
    private static final ObjectMapper JSON = new ObjectMapper();

    private SpellFormat() {}

    /** Throws {@link Notation.Unreadable}. */
    static Spell read(String key, ObjectNode entry) {
        return Notation.read(entry.deepCopy().put("key", key).without("revisions"), Spell.class);
    }

    static ObjectNode entry(Spell spell) {
        return ((ObjectNode) Notation.tree(spell)).remove(List.of("key", "revisions"));
    }

    static ObjectNode parse(String stored) {
        try {
            return (ObjectNode) JSON.readTree(stored);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("A spell is not stored as JSON", e);
        }
    }
}
