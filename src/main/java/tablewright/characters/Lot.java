package tablewright.characters;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Stack;

/**
 * Pieces that a character had at some moment. Stacks split and merge, so a lot is found again by what it is.
 *
 * @param id of the stack that it was then
 * @param key what the fight calls it, which stays when an import gives the stack another id
 * @param charges of each piece when it is full, or 0
 */
record Lot(
        long id,
        String key,
        Goods goods,
        String name,
        int quantity,
        Stack.Position position,
        boolean attuned,
        int charges) {
    static Lot of(Stack it) {
        return new Lot(
                it.id(),
                Loadout.idOf(it),
                it.truth().goods(),
                it.name(),
                it.quantity(),
                it.position(),
                it.attuned(),
                it.charges());
    }

    static List<Lot> allOf(List<Stack> stacks) {
        return stacks.stream().map(Lot::of).toList();
    }

    boolean isLike(Lot other) {
        return goods.equals(other.goods) && position == other.position && attuned == other.attuned;
    }

    int countIn(List<Lot> lots) {
        return lots.stream().filter(this::isLike).mapToInt(Lot::quantity).sum();
    }

    /** One of {@code wanted} that {@code lots} has too few of. */
    static Optional<Lot> missing(List<Lot> wanted, List<Lot> lots) {
        return wanted.stream()
                .filter(it -> it.countIn(lots) < it.countIn(wanted))
                .findFirst();
    }

    /** Its like in this inventory, the very stack first. */
    List<Stack> in(Inventory inventory) {
        return inventory.stacks().stream()
                .filter(it -> isLike(of(it)))
                .sorted(Comparator.comparing(it -> it.id() != id))
                .toList();
    }

    Lot withSpent(int more) {
        return new Lot(id, key, goods.withSpent(goods.spent() + more), name, quantity, position, attuned, charges);
    }
}
