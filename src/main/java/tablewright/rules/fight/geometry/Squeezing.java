package tablewright.rules.fight.geometry;

import tablewright.rules.content.Ability;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;

/** The bearer is in a space that is one size too small for it. It comes and goes as the bearer moves. */
public record Squeezing() implements Effect {
    private static final String REASON = "squeezing";

    static boolean affects(Combatant combatant) {
        return combatant.effects().has(Squeezing.class);
    }

    @Override
    public String label() {
        return "Squeezing";
    }

    @Override
    public void attacking(Blow blow) {
        blow.addDisadvantage(REASON);
    }

    @Override
    public void attacked(Blow blow) {
        blow.addAdvantage("target " + REASON);
    }

    @Override
    public void saving(SavingThrow save, Table table) {
        if (save.against().save() == Ability.DEX) {
            save.addDisadvantage(REASON);
        }
    }
}
