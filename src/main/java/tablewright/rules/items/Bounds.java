package tablewright.rules.items;

import java.util.List;
import tablewright.rules.dice.BadInput;

/** The limits on an item's figures. */
final class Bounds {
    private static final int LARGEST_BONUS = 10;
    private static final int HIGHEST_SCORE = 30;
    private static final int FARTHEST = 5280;

    private Bounds() {}

    static void between(int value, int least, int most, String what) {
        if (value < least || value > most) {
            throw new BadInput(what + " must be from " + least + " to " + most + ", not " + value + ".");
        }
    }

    static void bonus(int bonus) {
        between(bonus, -LARGEST_BONUS, LARGEST_BONUS, "A bonus");
    }

    static void score(int score) {
        between(score, 1, HIGHEST_SCORE, "An ability score");
    }

    static void feet(int feet) {
        between(feet, 0, FARTHEST, "A distance in feet");
    }

    static <T> List<T> some(List<T> items, String what) {
        if (items.isEmpty()) {
            throw new BadInput("Give one or more " + what + ".");
        }
        return List.copyOf(items);
    }
}
