package tablewright.rules.revised;

import java.util.Set;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/**
 * Holds someone who is conscious at 0 hit points to an action, a bonus action or a move.
 *
 * @param source the bearer's own id, so that it hears of every step
 * @param halted whether this round's one thing was not a move
 */
public record OneThingARound(String source, boolean halted) implements Effect {
    @Override
    public String label() {
        return "One action, bonus action or move";
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant itself, Fight fight) {
        return !bearer.effects().has(ConsciousAtZero.class);
    }

    @Override
    public void afterStep(Combatant bearer, Combatant itself, Fight fight, Table table) {
        var budget = bearer.budget();
        boolean moved = budget.feetSpent() > 0;
        boolean acted = !budget.has(Cost.ACTION) || !budget.has(Cost.BONUS_ACTION);
        if (moved || acted) {
            budget.spend(Cost.ACTION);
            budget.spend(Cost.BONUS_ACTION);
        }
        // Among cycles every attack is an action of its own.
        while (acted && fight.rules().turns() instanceof Cycles && budget.hasAttack()) {
            budget.forgoAttack();
        }
        if (halted != (acted && !moved)) {
            bearer.effects().replace(this, new OneThingARound(source, !halted));
        }
    }

    @Override
    public Set<Cost> barredCosts() {
        return halted ? Set.of(Cost.MOVEMENT) : Set.of();
    }
}
