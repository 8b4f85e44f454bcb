package tablewright.rules.fight.effects;

import tablewright.rules.content.Condition;
import tablewright.rules.fight.Effect;

/** One of the conditions of plain 5e. */
public record Afflicted(Condition condition) implements Effect {

    @Override
    public String label() {
        return condition.label();
    }
}
