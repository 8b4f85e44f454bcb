package tablewright.equipment.api;

import java.util.List;

/** Readies gear that has arrived with a character. Like {@link Inventories}, it joins the caller's transaction. */
public interface Outfits {
    /** Wears or holds one piece of each of these items, and attunes to those, in order and as far as there is room. */
    void ready(long campaignId, long holderId, List<String> equipped, List<String> attuned);
}
