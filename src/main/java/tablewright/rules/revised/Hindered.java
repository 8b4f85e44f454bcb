package tablewright.rules.revised;

import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Effect;

/** From a called shot. */
public record Hindered() implements Effect {
    @Override
    public String label() {
        return "Hindered on its next attack";
    }

    @Override
    public void attacking(Blow blow) {
        blow.attacker().effects().remove(this);
        blow.addDisadvantage("hindered");
    }
}
