package tablewright.rules.revised;

import java.util.Set;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Table;

/** "Death from Exhaustion": the sixth level is unconsciousness, whatever the hit points. */
public record Collapsed() implements Effect {
    static final int LEVEL = 6;

    static void befall(Combatant combatant, Table table) {
        if (!combatant.effects().has(Collapsed.class)) {
            ConsciousAtZero.end(combatant);
            combatant.effects().add(new Collapsed(), Expiry.NEVER);
            combatant.effects().add(Condition.PRONE, Expiry.NEVER);
            table.tell(
                    "revised.dying.exhaustion-six",
                    "{} is unconscious from exhaustion. One more level is death.",
                    combatant);
        }
    }

    @Override
    public String label() {
        return "Unconscious from exhaustion";
    }

    @Override
    public Set<Condition> imposes() {
        return Set.of(Condition.UNCONSCIOUS);
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }
}
