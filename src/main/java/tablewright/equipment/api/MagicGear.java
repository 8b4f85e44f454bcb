package tablewright.equipment.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import tablewright.rules.items.MagicItem;
import tablewright.rules.items.Powers;
import tablewright.rules.items.PowersText;

/** The magic items of an inventory that work for its holder. */
public final class MagicGear {
    private MagicGear() {}

    /**
     * For {@link MagicItems#apply}, each with its stack's id. What is unidentified, lacks its attunement, or is made to
     * be worn and is not, is left out.
     *
     * @param attackOf the name of a weapon's attack in the stat block, or empty if it has none
     */
    public static List<MagicItem> of(List<Stack> stacks, Function<Stack, String> attackOf) {
        var carried = new ArrayList<MagicItem>();
        for (var stack : stacks) {
            var item = stack.item();
            var magic = item.magic();
            boolean atHand = stack.equipped() || item.slot() == null || item.slot() == Item.Slot.HELD;
            if (magic != null && atHand && (stack.attuned() || !magic.powers().attunement())) {
                carried.add(carried(
                        Long.toString(stack.id()),
                        item,
                        stack.equipped() || (item.slot() == null && stack.inside() == null),
                        magic.powers().charges() > 0 ? stack.chargesLeft() : stack.quantity(),
                        item.weapon() == null ? "" : attackOf.apply(stack)));
            }
        }
        return carried;
    }

    /** A line for each of its powers; none if it is not magic. */
    public static List<String> powersOf(Item item) {
        var magic = item.magic();
        return magic == null ? List.of() : inWords(magic.powers(), item);
    }

    /** What these powers would do on this item. */
    public static List<String> inWords(Powers powers, Item item) {
        return PowersText.of(powers, item.category() == Item.Category.ARMOR || item.category() == Item.Category.SHIELD);
    }

    private static MagicItem carried(String id, Item item, boolean inUse, int left, String attack) {
        var powers = Objects.requireNonNull(item.magic()).powers();
        return new MagicItem(id, item.name(), kind(item), powers, inUse, left, attack, item.ammunitionFor());
    }

    private static MagicItem.Kind kind(Item item) {
        if (item.weapon() != null) {
            return MagicItem.Kind.WEAPON;
        } else if (item.armor() != null) {
            return MagicItem.Kind.ARMOR;
        } else if (item.shield() != null) {
            return MagicItem.Kind.SHIELD;
        }
        return item.category() == Item.Category.AMMUNITION ? MagicItem.Kind.AMMUNITION : MagicItem.Kind.OTHER;
    }
}
