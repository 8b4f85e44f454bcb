package tablewright.rules.revised;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;

/** From a called shot. */
public record Hobbled() implements Effect {
    @Override
    public String label() {
        return "Speed halved";
    }

    @Override
    public boolean halvesSpeed(Combatant bearer) {
        return true;
    }
}
