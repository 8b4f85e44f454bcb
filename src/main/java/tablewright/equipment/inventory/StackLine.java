package tablewright.equipment.inventory;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Stack;
import tablewright.rules.gear.Amounts;

/**
 * A stack as a line of a list on a page.
 *
 * @param command the one that is a single tap away, or empty
 */
public record StackLine(String label, List<Chip> chips, String weight, String command, String button) {
    public record Chip(String classes, String text) {}

    private record Tap(String command, String button) {
        static final Tap NONE = new Tap("", "");
    }

    static StackLine of(
            Stack stack, StackView.@Nullable Fill room, StackView.@Nullable Secret secret, boolean hasHands) {
        var slot = stack.item().slot();
        var chips = new ArrayList<Chip>();
        if (stack.equipped()) {
            chips.add(new Chip(
                    "chip accent",
                    stack.position() == Stack.Position.WORN && slot != null
                            ? slot.label()
                            : stack.position().label()));
        }
        if (stack.attuned()) chips.add(new Chip("chip good", "Attuned"));
        if (stack.charges() > 0) chips.add(new Chip("chip", stack.chargesLeft() + " of " + stack.charges() + " left"));
        if (room != null) chips.add(new Chip("chip", room.text()));
        if (!stack.identified())
            chips.add(new Chip("chip warn", secret == null ? "Unidentified" : "Really: " + secret.name()));
        var tap = likeliest(stack, hasHands);
        return new StackLine(
                Looks.counted(stack.quantity(), stack.name()),
                chips,
                stack.pounds().signum() == 0 ? "" : Amounts.weight(stack.pounds()),
                tap.command(),
                tap.button());
    }

    private static Tap likeliest(Stack stack, boolean hasHands) {
        var item = stack.item();
        if (!item.contents().isEmpty()) return new Tap("unpack", "Unpack");
        if (!hasHands) return Tap.NONE;
        if (stack.equipped())
            return new Tap("unequip", stack.position() == Stack.Position.WORN ? "Take off" : "Put away");
        if (item.category() == Item.Category.POTION
                || item.category() == Item.Category.SCROLL
                || (item.uses() > 0 && stack.chargesLeft() > 0)) {
            return new Tap("use", "Use");
        }
        return item.slot() == null ? Tap.NONE : new Tap("equip", Equipping.isWorn(item) ? "Wear" : "Hold");
    }
}
