package tablewright.rules.fight.effects;

import tablewright.rules.fight.Effect;

/** The bearer's movement provokes no opportunity attack. */
public record Disengaged() implements Effect {

    @Override
    public String label() {
        return "Disengaged";
    }
}
