package tablewright.equipment.inventory;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Stack;
import tablewright.rules.gear.Amounts;
import tablewright.rules.wealth.Coins;

/**
 * An inventory as one viewer may know it, for pages and JSON alike.
 *
 * @param stacks what is held and worn, then the rest by name; each container is followed by its contents
 */
public record InventoryView(
        long id,
        String kind,
        String name,
        boolean shared,
        Coins coins,
        BigDecimal carriedPounds,
        @Nullable Load load,
        List<StackView> stacks) {
    /** Only what players can see decides the order. */
    private static final Comparator<Stack> ORDER = Comparator.comparing((Stack it) -> !it.equipped())
            .thenComparing(Stack::position)
            .thenComparing(it -> it.item().capacity() != null)
            .thenComparing(Stack::name, String.CASE_INSENSITIVE_ORDER)
            .thenComparingLong(Stack::id);

    public record Load(BigDecimal limitPounds, String effects) {}

    static InventoryView of(Inventory inventory, @Nullable Load load, boolean forDm) {
        var holder = inventory.holder();
        var contents = inventory.stacks().stream()
                .sorted(ORDER)
                .collect(Collectors.groupingBy(it -> Objects.requireNonNullElse(it.inside(), 0L)));
        var stacks = new ArrayList<StackView>();
        list(0, 0, contents, holder, forDm, stacks);
        return new InventoryView(
                holder.id(),
                holder.kind().key(),
                holder.name(),
                holder.shared(),
                holder.coins(),
                inventory.pounds(),
                load,
                stacks);
    }

    private static void list(
            long container,
            int depth,
            Map<Long, List<Stack>> contents,
            Holder holder,
            boolean forDm,
            List<StackView> into) {
        for (var stack : contents.getOrDefault(container, List.of())) {
            into.add(StackView.of(stack, depth, contents.getOrDefault(stack.id(), List.of()), holder, forDm));
            list(stack.id(), depth + 1, contents, holder, forDm, into);
        }
    }

    /** {@code 64.5 of 240 lb.} */
    public String weight() {
        return load == null
                ? Amounts.weight(carriedPounds)
                : carriedPounds.toPlainString() + " of " + Amounts.weight(load.limitPounds());
    }

    public long attunedCount() {
        return stacks.stream().filter(StackView::attuned).count();
    }
}
