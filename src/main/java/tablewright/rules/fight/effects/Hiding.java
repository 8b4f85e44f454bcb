package tablewright.rules.fight.effects;

import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Effect;

/** The bearer took Hide, and stays unseen until it attacks or a Search meets its Stealth total. */
public record Hiding(int stealth) implements Effect {

    @Override
    public String label() {
        return "Hiding";
    }

    @Override
    public void attacking(Blow blow) {
        blow.attacker().effects().remove(this);
        blow.comeUnseen();
    }

    @Override
    public void attacked(Blow blow) {
        if (!blow.attacker().creature().sensesUnseen() && Conditions.perceives(blow.attacker(), blow.target())) {
            blow.addDisadvantage("unseen target");
        }
    }
}
