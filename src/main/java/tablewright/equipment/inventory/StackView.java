package tablewright.equipment.inventory;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Stack;
import tablewright.rules.wealth.Room;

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
        @JsonIgnore StackLine row) {

    public record Fill(String text, int percent) {}

    public record Secret(String item, String name, long costCopper) {}

    static StackView of(Stack stack, int depth, List<Stack> contents, Holder holder, boolean forDm) {
        var item = stack.item();
        var truth = stack.truth().item();
        boolean known = stack.identified();
        var room = item.capacity() == null ? null : fill(Weighing.room(item.capacity()), Weighing.cargo(contents));
        var secret = forDm && !known ? new Secret(truth.key(), truth.name(), truth.costCopper()) : null;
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
                room,
                secret,
                StackLine.of(stack, room, secret, Equipping.hasHands(holder.kind())));
    }

    private static Fill fill(Room room, List<Room.Cargo> cargo) {
        return new Fill(room.describe(cargo), room.percentFull(cargo));
    }
}
