package tablewright.rules.fight.geometry;

import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Choice;

/**
 * A short, straight move out of turn, such as a dodge. It provokes nobody.
 *
 * @param cost in feet of speed, terrain included
 * @param square where it ends; null with no map
 */
public record Sidestep(
        Bearing bearing, int feet, int cost, @Nullable Square square) implements Choice {

    @Override
    public String key() {
        return bearing.key();
    }

    @Override
    public String label() {
        return bearing.label();
    }

    @Override
    public String hint() {
        return "uses " + cost + " ft.";
    }
}
