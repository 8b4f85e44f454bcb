package tablewright.spells.api;

import java.util.List;

/** Says what would lose a campaign's own spell, so that it is not deleted from under it. */
public interface SpellUses {
    /** The names of whatever has the spell. */
    List<String> of(long campaignId, String spellKey);
}
