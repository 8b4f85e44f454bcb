package tablewright.equipment.inventory;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Stack;
import tablewright.rules.gear.Amounts;
import tablewright.rules.gear.Prices;
import tablewright.rules.wealth.Room;

/** Makes an inventory out of stored stacks. */
final class Weighing {
    private final Looks looks;
    private final Map<Long, List<StackRow.Stored>> contents = new HashMap<>();
    private final List<Stack> stacks = new ArrayList<>();

    private Weighing(Looks looks) {
        this.looks = looks;
    }

    static Inventory of(Holder holder, List<StackRow.Stored> stored, Looks looks) {
        var weighing = new Weighing(looks);
        var outermost = new ArrayList<StackRow.Stored>();
        for (var stack : stored) {
            if (stack.inside() == null) outermost.add(stack);
            else
                weighing.contents
                        .computeIfAbsent(stack.inside(), id -> new ArrayList<>())
                        .add(stack);
        }
        var pounds = weighing.weigh(outermost).add(holder.coins().pounds());
        weighing.stacks.sort(Comparator.comparingLong(Stack::id));
        return new Inventory(holder, List.copyOf(weighing.stacks), Amounts.exact(pounds));
    }

    static Room room(Item.Capacity capacity) {
        return new Room(capacity.pounds(), capacity.counts());
    }

    static List<Room.Cargo> cargo(List<Stack> contents) {
        return contents.stream()
                .map(it -> new Room.Cargo(it.item().baseKey(), it.quantity(), it.pounds()))
                .toList();
    }

    /** What a mount or cart can carry. */
    static Optional<BigDecimal> limit(Holder holder, CampaignItems catalog) {
        if (holder.itemKey().isEmpty()) return Optional.empty();
        return catalog.find(holder.itemKey())
                .map(Item::capacity)
                .map(Item.Capacity::pounds)
                .filter(pounds -> pounds.signum() > 0);
    }

    private BigDecimal weigh(List<StackRow.Stored> siblings) {
        var total = BigDecimal.ZERO;
        for (var stored : siblings) {
            var item = looks.seen(stored.goods());
            var inside = weigh(contents.getOrDefault(stored.id(), List.of()));
            var pounds = Prices.poundsOf(stored.quantity(), item.weightPounds(), item.bundle());
            if (item.capacity() == null || !item.capacity().weightless()) pounds = Amounts.exact(pounds.add(inside));
            if (Looks.movesItself(item)) pounds = BigDecimal.ZERO;
            int charges = Looks.charges(item);
            stacks.add(new Stack(
                    stored.id(),
                    stored.inside(),
                    item,
                    stored.quantity(),
                    stored.position(),
                    stored.attuned(),
                    charges,
                    Math.max(0, charges - stored.goods().spent()),
                    pounds,
                    new Stack.Truth(looks.truth(stored.goods()), stored.goods())));
            total = total.add(pounds);
        }
        return total;
    }
}
