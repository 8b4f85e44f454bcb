package tablewright.spells.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import tablewright.rules.content.spell.Spell;

/** A campaign's own spells as they go into a pack and come out of one. Callers check that the viewer is the DM. */
public interface SpellImports {
    /** In the format of docs/reference/spells.md. */
    ObjectNode entry(Spell spell);

    /** Checks it as the editor would, and throws {@link Notation.Unreadable} or {@code BadInput}. */
    Spell read(String key, ObjectNode entry);

    /** Stores each under its key, in place of the campaign's own spell of that key if it has one. */
    void save(long campaignId, List<Spell> arrivals);
}
