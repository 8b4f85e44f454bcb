package tablewright.rules.fight;

import java.util.List;
import java.util.function.Supplier;

/** Two rolls against each other, which their owners can make in either order. */
public record Contest(D20 first, D20 second) {
    private static final List<Integer> SIDES = List.of(0, 1);

    public static Contest between(Table table, Supplier<D20> first, Supplier<D20> second) {
        var rolls = new D20[SIDES.size()];
        table.together(SIDES, side -> rolls[side] = (side == 0 ? first : second).get());
        return new Contest(rolls[0], rolls[1]);
    }

    /** Above 0 if the first total is higher, and 0 on a tie. */
    public int lead() {
        return first.total() - second.total();
    }
}
