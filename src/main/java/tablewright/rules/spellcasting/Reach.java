package tablewright.rules.spellcasting;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.fight.geometry.Area;
import tablewright.rules.fight.geometry.Geometry;

/** Changes to whom a spell can affect. */
final class Reach {
    private static final int TOUCH_AT_A_DISTANCE = 30;
    private static final int MOST_TARGETS = 100;

    private Reach() {}

    static @Nullable Affects widened(@Nullable Affects affects, int targets, int feet) {
        if (affects instanceof Affects.Picked it) {
            return new Affects.Picked(it.within(), Math.min(MOST_TARGETS, it.count() + targets), it.whom());
        } else if (affects instanceof Affects.Shots it) {
            return new Affects.Shots(it.within(), Math.min(MOST_TARGETS, it.count() + targets));
        } else if (affects instanceof Affects.Area it) {
            return new Affects.Area(it.shape(), capped(it.feet() + feet), it.width(), it.range());
        } else if (affects instanceof Affects.Around it) {
            return new Affects.Around(capped(it.within() + feet), it.whom());
        }
        return affects;
    }

    /** Twice as far, or 30 feet for a touch. */
    static @Nullable Affects doubled(@Nullable Affects affects) {
        return ranged(affects, feet -> feet == Geometry.SQUARE_FEET ? TOUCH_AT_A_DISTANCE : capped(2 * feet));
    }

    static @Nullable Affects ranged(@Nullable Affects affects, UnaryOperator<Integer> change) {
        if (affects instanceof Affects.Picked it) {
            return new Affects.Picked(change.apply(it.within()), it.count(), it.whom());
        } else if (affects instanceof Affects.Shots it) {
            return new Affects.Shots(change.apply(it.within()), it.count());
        } else if (affects instanceof Affects.Wall it) {
            return new Affects.Wall(it.feet(), change.apply(it.range()));
        } else if (affects instanceof Affects.Area it) {
            return new Affects.Area(it.shape(), it.feet(), it.width(), change.apply(it.range()));
        }
        return affects;
    }

    private static int capped(int feet) {
        return Math.min(Area.MAX_FEET, feet);
    }
}
