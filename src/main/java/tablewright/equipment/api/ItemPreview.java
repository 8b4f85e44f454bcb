package tablewright.equipment.api;

import java.util.List;
import tablewright.campaigns.api.Membership;

/** What an item would do to a character. The module that knows characters implements it. */
public interface ItemPreview {
    /** A character, and the holder of its inventory. */
    record Wearer(long characterId, long holderId, String name) {}

    /** One figure, such as an attack, a defense or the load. {@code before} or {@code after} is empty if there is none. */
    record Change(String label, String before, String after) {}

    /** The characters that this member may try items on: all for a DM, a player's own for a player. */
    List<Wearer> wearers(Membership member);

    /**
     * The figures that would change if the character took the item and used it in place of what it has there. Refuses a
     * character that is not among {@link #wearers}.
     */
    List<Change> changes(Membership member, long characterId, Item item);
}
