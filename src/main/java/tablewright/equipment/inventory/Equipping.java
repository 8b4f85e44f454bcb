package tablewright.equipment.inventory;

import java.util.stream.Collectors;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Weapon;

/** Hands, worn slots, attunement, charges and identifying: changes to a stack that move nothing. */
final class Equipping {
    static final int MOST_ATTUNED = 3;

    static final int FINGERS = 10;

    private Equipping() {}

    static boolean hasHands(Holder.Kind kind) {
        return kind == Holder.Kind.CHARACTER || kind == Holder.Kind.NPC;
    }

    static boolean isWorn(Item item) {
        return item.slot() != null && item.slot() != Item.Slot.HELD;
    }

    static boolean needsAttunement(Item item) {
        return item.magic() != null && item.magic().powers().attunement();
    }

    /** A second light weapon or a torch goes into the free hand; any other weapon takes the place of the first. */
    static Stack.Position usualPosition(Holding holding, StackRow row) {
        var item = holding.item(row);
        var weapon = item.weapon();
        if (isWorn(item)) return Stack.Position.WORN;
        if (item.shield() != null) return Stack.Position.OFF_HAND;
        if (weapon != null && weapon.is(Weapon.Property.TWO_HANDED)) return Stack.Position.BOTH_HANDS;
        var taken = holding.rows.stream().map(it -> it.position).toList();
        boolean onlyOffHandIsFree =
                taken.contains(Stack.Position.MAIN_HAND) && !taken.contains(Stack.Position.OFF_HAND);
        return onlyOffHandIsFree && (weapon == null || weapon.is(Weapon.Property.LIGHT))
                ? Stack.Position.OFF_HAND
                : Stack.Position.MAIN_HAND;
    }

    static StackRow equip(Holding holding, StackRow row, Stack.Position position) {
        if (position == Stack.Position.CARRIED) {
            row.position = position;
            return holding.merge(row);
        }
        var item = holding.item(row);
        checkHands(holding);
        if (position == Stack.Position.WORN && !isWorn(item)) throw Refusal.badInput(item.name() + " cannot be worn.");
        if (Looks.movesItself(item)) throw Refusal.badInput(item.name() + " cannot be held.");
        var inTheWay = holding.rows.stream()
                .filter(other -> other.id != row.id && clashes(position, item, other.position, holding.item(other)))
                .toList();
        holding.single(row).position = position;
        row.inside = null;
        if (position != Stack.Position.WORN || item.slot() != Item.Slot.FINGER) {
            inTheWay.forEach(other -> equip(holding, other, Stack.Position.CARRIED));
        } else if (inTheWay.size() >= FINGERS) {
            throw Refusal.conflict(holding.holder.name + " wears a ring on every finger. Take one off first.");
        }
        return row;
    }

    static boolean clashes(Stack.Position position, Item item, Stack.Position otherPosition, Item other) {
        if (otherPosition == Stack.Position.CARRIED) return false;
        if (position == Stack.Position.WORN || otherPosition == Stack.Position.WORN) {
            return position == otherPosition && item.slot() == other.slot();
        }
        return position == otherPosition
                || position == Stack.Position.BOTH_HANDS
                || otherPosition == Stack.Position.BOTH_HANDS;
    }

    static StackRow attune(Holding holding, StackRow row) {
        if (row.attuned) return row;
        var item = holding.item(row);
        checkHands(holding);
        if (!row.goods.known()) throw Refusal.conflict(item.name() + " must be identified first.");
        if (!needsAttunement(item)) throw Refusal.badInput(item.name() + " needs no attunement.");
        var attuned = holding.rows.stream()
                .filter(it -> it.attuned)
                .map(holding::item)
                .toList();
        if (attuned.stream().anyMatch(it -> it.key().equals(item.key()))) {
            throw Refusal.conflict(holding.holder.name + " is already attuned to another " + item.name() + ".");
        }
        if (attuned.size() >= MOST_ATTUNED) {
            throw Refusal.conflict(holding.holder.name + " is already attuned to three items: "
                    + attuned.stream().map(Item::name).collect(Collectors.joining(", "))
                    + ". End one attunement first.");
        }
        holding.single(row).attuned = true;
        return row;
    }

    static StackRow unattune(Holding holding, StackRow row) {
        row.attuned = false;
        return holding.merge(row);
    }

    static StackRow setCharges(Holding holding, StackRow row, int left) {
        var item = holding.item(row);
        int most = Looks.charges(item);
        if (most == 0) throw Refusal.badInput(item.name() + " has no charges or uses to count.");
        if (left < 0 || left > most)
            throw Refusal.badInput(item.name() + " can have from 0 to " + most + " left, not " + left + ".");
        holding.single(row).goods = row.goods.withSpent(most - left);
        return holding.merge(row);
    }

    /** Once identified, a catalog item goes by its own name, not by what it was taken for. */
    static StackRow setIdentified(Holding holding, StackRow row, boolean identified) {
        if (identified == row.goods.known()) return row;
        if (identified) {
            row.goods = row.goods.key().isEmpty()
                    ? row.goods.identified()
                    : row.goods.identified().named("");
            return holding.merge(row);
        }
        if (!holding.contents(row).isEmpty()) {
            throw Refusal.conflict(
                    "Empty " + holding.item(row).name() + " first: an unidentified container holds nothing.");
        }
        row.goods = row.goods.unidentified();
        row.attuned = false;
        return row;
    }

    private static void checkHands(Holding holding) {
        if (!hasHands(holding.holder.kind))
            throw Refusal.badInput("Only a character or an NPC can hold, wear or attune to things.");
    }
}
