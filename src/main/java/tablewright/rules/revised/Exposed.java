package tablewright.rules.revised;

import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Effect;

/** From a called shot. */
public record Exposed() implements Effect {
    @Override
    public String label() {
        return "Exposed to the next attack";
    }

    @Override
    public void attacked(Blow blow) {
        blow.target().effects().remove(this);
        blow.addAdvantage("target exposed");
    }
}
