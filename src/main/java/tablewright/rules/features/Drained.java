package tablewright.rules.features;

import java.util.Optional;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Rest;

/** The bearer's hit point maximum is lower until it finishes a long rest. */
record Drained(int amount) implements Effect {
    @Override
    public String label() {
        return "Hit point maximum -" + amount;
    }

    @Override
    public int drainedHitPoints() {
        return amount;
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }

    @Override
    public Optional<Effect> after(Rest rest) {
        return rest == Rest.LONG ? Optional.empty() : Optional.of(this);
    }
}
