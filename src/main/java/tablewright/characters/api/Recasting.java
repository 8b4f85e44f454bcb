package tablewright.characters.api;

import java.util.Collection;

/** Gives characters back to a player who has returned to an imported campaign. */
public interface Recasting {
    /** Retired and deleted ones too. Any that somebody has claimed meanwhile stay theirs. */
    void giveBack(long campaignId, Collection<Long> characterIds, long accountId);
}
