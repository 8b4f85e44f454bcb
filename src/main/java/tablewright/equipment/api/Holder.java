package tablewright.equipment.api;

import tablewright.rules.content.Keyed;
import tablewright.rules.wealth.Coins;

/**
 * Somebody or something that holds coins and items.
 *
 * @param shared whether every player may look into it, take from it and put things in, as with the stash
 * @param itemKey the catalog's mount or vehicle that says how much it carries, or empty
 */
public record Holder(long id, long campaignId, Kind kind, String name, boolean shared, String itemKey, Coins coins) {
    public static final int LONGEST_NAME = 100;

    public enum Kind implements Keyed {
        CHARACTER,
        STASH,
        MOUNT,
        CART,
        NPC,
        SHOP,
        LOOT
    }
}
