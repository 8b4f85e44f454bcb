package tablewright.equipment.inventory;

import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.Refusal;

/** One holder's rows while a {@link Desk} changes them. No method here makes or loses a piece unless its name says so. */
final class Holding {
    static final int MOST_STACKS = 2000;

    final HolderRow holder;
    final List<StackRow> rows;
    final Looks looks;

    private final EntityManager database;

    Holding(HolderRow holder, List<StackRow> rows, Looks looks, EntityManager database) {
        this.holder = holder;
        this.rows = new ArrayList<>(rows);
        this.looks = looks;
        this.database = database;
    }

    Inventory inventory() {
        return Weighing.of(holder.value(), rows.stream().map(StackRow::value).toList(), looks);
    }

    Optional<StackRow> find(@Nullable Long id) {
        return id == null
                ? Optional.empty()
                : rows.stream().filter(row -> row.id == id).findFirst();
    }

    StackRow get(long id) {
        return find(id).orElseThrow(() -> gone(holder.spokenName()));
    }

    static Refusal gone(String holder) {
        return Refusal.conflict(holder + " no longer has that item. Somebody may just have taken it.");
    }

    Item item(StackRow row) {
        return looks.seen(row.goods);
    }

    List<StackRow> contents(StackRow container) {
        return rows.stream().filter(row -> row.isIn(container)).toList();
    }

    /** The stack and all that is in it, each container before its contents. */
    List<StackRow> withContents(StackRow row) {
        var all = new ArrayList<>(List.of(row));
        for (int i = 0; i < all.size(); i++) all.addAll(contents(all.get(i)));
        return all;
    }

    StackRow create(Goods goods, int quantity) {
        var row = new StackRow();
        row.holderId = holder.id;
        row.goods = goods;
        row.quantity = quantity;
        database.persist(row);
        rows.add(row);
        return row;
    }

    void destroy(StackRow row) {
        rows.remove(row);
        database.remove(row);
    }

    /** The stack itself if that is all of it, or else a new one beside it. */
    StackRow cut(StackRow row, int quantity) {
        checkQuantity(quantity);
        if (quantity > row.quantity) {
            throw Refusal.conflict(String.format(
                    Locale.US,
                    "%s has only %,d × %s there, not %,d.",
                    holder.spokenName(),
                    row.quantity,
                    item(row).name(),
                    quantity));
        }
        if (quantity == row.quantity) return row;
        row.quantity -= quantity;
        var part = create(row.goods, quantity);
        part.inside = row.inside;
        return part;
    }

    /** Leaves one piece under the stack's id, and the others beside it. */
    StackRow single(StackRow row) {
        if (row.quantity > 1) cut(row, row.quantity - 1);
        return row;
    }

    /** Hands over a stack with its contents. It arrives in no container, and nobody is attuned to any of it. */
    void handOver(StackRow row, Holding receiver) {
        for (var part : withContents(row)) {
            rows.remove(part);
            receiver.rows.add(part);
            part.holderId = receiver.holder.id;
            part.position = Stack.Position.CARRIED;
            part.attuned = false;
        }
        row.inside = null;
    }

    /** Adds the stack to its like in the same place, if there is one, and answers with the stack that it is now in. */
    StackRow merge(StackRow row) {
        if (!stacks(row)) return row;
        for (var twin : rows) {
            if (twin.id != row.id
                    && twin.goods.equals(row.goods)
                    && Objects.equals(twin.inside, row.inside)
                    && twin.quantity + row.quantity <= Stack.MOST_PIECES
                    && stacks(twin)) {
                twin.quantity += row.quantity;
                destroy(row);
                return twin;
            }
        }
        return row;
    }

    /** Containers stay apart so that each can be filled, except on a shop's shelves. */
    private boolean stacks(StackRow row) {
        return row.isIdle()
                && (item(row).capacity() == null || holder.kind == Holder.Kind.SHOP)
                && contents(row).isEmpty();
    }

    static void checkQuantity(int quantity) {
        if (quantity < 1 || quantity > Stack.MOST_PIECES) {
            throw Refusal.badInput(String.format(
                    Locale.US,
                    "The quantity must be a whole number from 1 to %,d, not %,d.",
                    Stack.MOST_PIECES,
                    quantity));
        }
    }
}
