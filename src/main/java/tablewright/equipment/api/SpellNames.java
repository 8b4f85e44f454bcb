package tablewright.equipment.api;

import java.util.List;
import tablewright.rules.content.spell.Spell;

/** What the catalog needs to know of spells. The module that knows them implements it. */
public interface SpellNames {
    /** Whether an item can cast a spell by this name in that campaign. */
    boolean isKnown(long campaignId, String name);

    /** Those of every campaign, each of which has a scroll. */
    List<Spell> builtIn();
}
