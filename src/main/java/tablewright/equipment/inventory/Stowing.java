package tablewright.equipment.inventory;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.Refusal;
import tablewright.rules.wealth.Room;

/** Puts stacks into containers, as far as they have room. */
final class Stowing {
    static final int DEEPEST = 5;

    private Stowing() {}

    /** Puts a whole stack into a container, or with null into none. Answers with the stack that it is now in. */
    static StackRow stow(Holding holding, StackRow row, @Nullable Long containerId) {
        row.position = Stack.Position.CARRIED;
        row.inside = null;
        if (containerId != null) {
            var container = holding.find(containerId)
                    .orElseThrow(() -> Refusal.conflict(holding.holder.spokenName() + " has no such container."));
            var obstacle = tryToPut(holding, row, container);
            if (obstacle.isPresent()) throw Refusal.conflict(obstacle.get());
        }
        return holding.merge(row);
    }

    /** Like {@link #stow}, for a stack that is in no container, and stays there if it does not go in. */
    static StackRow stowIfItFits(Holding holding, StackRow row, @Nullable Long containerId) {
        holding.find(containerId).ifPresent(container -> tryToPut(holding, row, container));
        return holding.merge(row);
    }

    /** Answers with what is in the way, if anything is. */
    private static Optional<String> tryToPut(Holding holding, StackRow row, StackRow container) {
        var item = holding.item(row);
        var outer = holding.item(container);
        if (outer.capacity() == null) return Optional.of(outer.name() + " is not a container.");
        if (Looks.movesItself(item)) return Optional.of(item.name() + " does not go into a container.");
        var around = new ArrayList<StackRow>();
        for (var it = Optional.of(container); it.isPresent(); it = holding.find(it.get().inside)) around.add(it.get());
        if (around.contains(row)) return Optional.of(item.name() + " cannot go inside itself.");
        if (around.size() + depth(holding, row) > DEEPEST) {
            return Optional.of("Nothing can lie more than " + DEEPEST + " containers deep.");
        }
        if (!Weighing.room(outer.capacity()).takes(item.baseKey())) {
            return Optional.of(outer.name() + " is not made to hold " + item.name() + ".");
        }
        holding.single(container);
        row.inside = container.id;
        var inventory = holding.inventory();
        for (var each : around) {
            var capacity = holding.item(each).capacity();
            if (capacity == null) continue;
            var room = Weighing.room(capacity);
            if (!room.holds(cargo(inventory, each))) {
                row.inside = null;
                return Optional.of(noRoom(holding, row, each, room));
            }
        }
        return Optional.empty();
    }

    private static String noRoom(Holding holding, StackRow row, StackRow container, Room room) {
        var inventory = holding.inventory();
        var held = cargo(inventory, container);
        int spare = room.spareFor(
                Weighing.cargo(inventory.stack(row.id).stream().toList()).get(0), held);
        String outer = holding.item(container).name();
        String name = holding.item(row).name();
        if (spare > 0 && spare < row.quantity)
            return outer + " has room for only " + spare + " of " + Looks.counted(row.quantity, name) + ".";
        return outer + " has no room for " + name + ": it holds "
                + room.describe(held).replaceFirst("\\.?$", ".");
    }

    private static List<Room.Cargo> cargo(Inventory inventory, StackRow container) {
        return Weighing.cargo(inventory.stacks().stream()
                .filter(it -> Objects.equals(it.inside(), container.id))
                .toList());
    }

    private static int depth(Holding holding, StackRow row) {
        return holding.contents(row).stream()
                .mapToInt(inner -> 1 + depth(holding, inner))
                .max()
                .orElse(0);
    }
}
