package tablewright.rules.revised;

import tablewright.rules.content.Condition;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.effects.Dropped;
import tablewright.rules.sheet.Strike;

/** One of the bearer's weapons is in the hand of the combatant whose id is {@code source}, until that one falls. */
public record Snatched(String source, int attackIndex, String weapon) implements Effect {
    @Override
    public String label() {
        return weapon + " in enemy hands";
    }

    @Override
    public boolean bars(Strike strike) {
        return strike.attackIndex() == attackIndex;
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant catcher, Fight fight) {
        return catcher.has(Condition.UNCONSCIOUS);
    }

    @Override
    public void lapsed(Combatant bearer, Fight fight, Table table) {
        fight.apply(
                bearer,
                new Dropped(
                        attackIndex,
                        weapon,
                        fight.find(source).map(Combatant::square).orElse(null)),
                Expiry.NEVER);
    }
}
