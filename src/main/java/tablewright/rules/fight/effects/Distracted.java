package tablewright.rules.fight.effects;

import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Effect;

/** Somebody took Help against the bearer: the next attack on it by anyone else has advantage. */
public record Distracted(String helper) implements Effect {

    @Override
    public String label() {
        return "Distracted";
    }

    @Override
    public void attacked(Blow blow) {
        if (!blow.attacker().id().equals(helper)) {
            blow.target().effects().remove(this);
            blow.addAdvantage("helped");
        }
    }
}
