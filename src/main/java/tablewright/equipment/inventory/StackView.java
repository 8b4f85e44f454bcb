package tablewright.equipment.inventory;

import tablewright.rules.gear.Amounts;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Item;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.wealth.Room;
import tablewright.equipment.api.Stack;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.math.BigDecimal;

/**
 * A stack as one viewer may know it. All but {@code secret} comes from the item as players see it.
 *
 * @param item the catalog's key; null for free text and while it is unidentified
 * @param costCopper of {@code bundle} pieces; null while it is unidentified
 * @param room how full it is, if it is a container
 * @param secret what an unidentified item is; null for a player
 */
public record StackView(
        long id,
        @Nullable Long inside,
        int depth,
        @Nullable String item,
        String name,
        int quantity,
        String position,
        @Nullable String slot,
        boolean attuned,
        int charges,
        int chargesLeft,
        BigDecimal pounds,
        @Nullable Long costCopper,
        int bundle,
        boolean identified,
        @Nullable Fill room,
        @Nullable Secret secret,
        @JsonIgnore Row row) {

    public record Fill(String text, int percent) {}

    public record Secret(String item, String name, long costCopper) {}

    /** What a list on a page shows, with the one command that is a single tap away, if there is one. */
    public record Row(String label, String place, String weight, String command, String button) {}

    static StackView of(Stack stack, int depth, List<Stack> contents, Holder holder, boolean forDm) {
        var item = stack.item();
        var truth = stack.truth().item();
        boolean known = stack.identified();
        return new StackView(
                stack.id(),
                stack.inside(),
                depth,
                known && !item.key().isEmpty() ? item.key() : null,
                item.name(),
                stack.quantity(),
                stack.position().key(),
                item.slot() == null ? null : item.slot().key(),
                stack.attuned(),
                stack.charges(),
                stack.chargesLeft(),
                stack.pounds(),
                known ? item.costCopper() : null,
                item.bundle(),
                known,
                item.capacity() == null ? null : fill(Weighing.room(item.capacity()), Weighing.cargo(contents)),
                forDm && !known ? new Secret(truth.key(), truth.name(), truth.costCopper()) : null,
                row(stack, Equipping.hasHands(holder.kind())));
    }

    private static Fill fill(Room room, List<Room.Cargo> cargo) {
        return new Fill(room.describe(cargo), room.percentFull(cargo));
    }

    private static Row row(Stack stack, boolean hasHands) {
        var item = stack.item();
        boolean usable = item.category() == Item.Category.POTION || item.category() == Item.Category.SCROLL || (item.uses() > 0 && stack.chargesLeft() > 0);
        if (!item.contents().isEmpty()) return row(stack, "unpack", "Unpack");
        if (!hasHands) return row(stack, "", "");
        if (stack.equipped()) return row(stack, "unequip", stack.position() == Stack.Position.WORN ? "Take off" : "Put away");
        if (usable) return row(stack, "use", "Use");
        if (Equipping.isWorn(item)) return row(stack, "equip", "Wear");
        return item.slot() == null ? row(stack, "", "") : row(stack, "equip", "Hold");
    }

    private static Row row(Stack stack, String command, String button) {
        var slot = stack.item().slot();
        String place = stack.position() == Stack.Position.WORN && slot != null ? slot.label() : stack.position().label();
        return new Row(
                Looks.counted(stack.quantity(), stack.name()),
                stack.equipped() ? place : "",
                stack.pounds().signum() == 0 ? "" : Amounts.weight(stack.pounds()),
                command,
                button);
    }
}
