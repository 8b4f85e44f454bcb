package tablewright.rules.fight.effects;

import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.sheet.Strike;

/** One of the bearer's weapons lies on the ground: in that square, if there is a map. */
public record Dropped(
        int attackIndex, String weapon, @Nullable Square square) implements Effect {

    @Override
    public String label() {
        return weapon + " dropped";
    }

    @Override
    public boolean bars(Strike strike) {
        return strike.attackIndex() == attackIndex;
    }
}
