package tablewright.equipment.api;

import java.util.List;
import java.util.Map;
import java.util.Set;
import tablewright.campaigns.api.Membership;

/** What inventories need to know of characters. The module that knows them implements it. */
public interface Bearers {
    /**
     * What a character can carry.
     *
     * @param limit the pounds at which the bar is full
     * @param effects what the load does to the character; empty if nothing
     */
    record Load(int limit, String effects) {}

    /** The holders of the characters that this player plays. */
    Set<Long> holdersPlayedBy(Membership member);

    /** Whether this holder is a character who is not among those that an item names, such as {@code a paladin}. */
    boolean isBarredFromAttuning(long campaignId, long holderId, String attunedBy);

    /** By holder, for these characters' inventories. */
    Map<Long, Load> loads(Membership member, List<Inventory> inventories);

    /**
     * Does what one piece does to the character who uses it up, such as a potion's healing, and says so in words. It is
     * called in the transaction that removes the piece, before any lock is taken.
     */
    default List<String> consume(Membership member, long holderId, Item item) {
        return List.of();
    }
}
