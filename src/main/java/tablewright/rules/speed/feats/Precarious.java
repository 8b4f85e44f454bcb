package tablewright.rules.speed.feats;

import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.speed.Pressed;

/** The DM has ruled that the bearer is climbing or swimming, which hinders anyone but a Mariner. */
public record Precarious() implements Effect {
    private static final String REASON = "climbing or swimming";

    private static boolean hinders(Combatant bearer) {
        return !bearer.creature().talents().has("mariner");
    }

    @Override
    public String label() {
        return "Climbing or swimming";
    }

    @Override
    public void attacking(Blow blow) {
        if (hinders(blow.attacker())) {
            blow.addDisadvantage(REASON);
        }
    }

    @Override
    public void attacked(Blow blow) {
        if (hinders(blow.target())) {
            blow.attach(new Pressed(REASON));
        }
    }
}
