package tablewright.equipment.api;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Weapon;

/**
 * So many single pieces of one thing in one place.
 *
 * @param inside the stack that is its container, or null
 * @param item as players know it, and as it counts on a sheet. Until it is identified this is a plain look-alike with no
 *     price and no magic. Free text has an item too, with an empty key.
 * @param charges the charges or uses of each piece when full; 0 if it has none or is unidentified
 * @param pounds of the whole stack, with its contents unless they weigh nothing
 * @param truth for the DM's eyes only
 */
public record Stack(
        long id,
        @Nullable Long inside,
        Item item,
        int quantity,
        Position position,
        boolean attuned,
        int charges,
        int chargesLeft,
        BigDecimal pounds,
        Truth truth) {
    public static final int MOST_PIECES = 1_000_000;

    /** A stack that is held or worn is one piece, and in no container. {@link Item#slot()} says where it is worn. */
    public enum Position implements Keyed {
        CARRIED,
        MAIN_HAND,
        OFF_HAND,
        BOTH_HANDS,
        WORN;

        /** Where the item is when it is in use. */
        public static Position usualFor(Item item) {
            if (item.weapon() != null) {
                return item.weapon().is(Weapon.Property.TWO_HANDED) ? BOTH_HANDS : MAIN_HAND;
            } else if (item.shield() != null) {
                return OFF_HAND;
            } else if (item.slot() == Item.Slot.HELD) {
                return MAIN_HAND;
            }
            return item.slot() == null ? CARRIED : WORN;
        }
    }

    public record Truth(Item item, Goods goods) {}

    /** A new bundle that nobody holds, to show what it would do. */
    public static Stack sample(Item item, Position position, boolean attuned) {
        boolean carried = item.category() != Item.Category.MOUNT && item.category() != Item.Category.VEHICLE;
        int charges = item.magic() == null ? item.uses() : item.magic().powers().charges();
        var pounds = carried ? item.weightPounds() : BigDecimal.ZERO;
        return new Stack(
                0,
                null,
                item,
                item.bundle(),
                position,
                attuned,
                charges,
                charges,
                pounds,
                new Truth(item, Goods.of(item.key())));
    }

    public String name() {
        return item.name();
    }

    public boolean identified() {
        return truth.goods().known();
    }

    public boolean equipped() {
        return position != Position.CARRIED;
    }
}
