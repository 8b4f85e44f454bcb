package tablewright.rules.fight.effects;

import java.util.Set;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;

/** The bearer cannot move, act, react or defend itself until its first turn has ended. */
public record Surprised() implements Effect {
    @Override
    public String label() {
        return "Surprised";
    }

    @Override
    public boolean stalls() {
        return true;
    }

    @Override
    public Set<Cost> barredCosts() {
        return Set.of(Cost.REACTION);
    }
}
