package tablewright.rules.feats;

import tablewright.rules.adventuring.Resting;
import tablewright.rules.content.Ability;
import tablewright.rules.fight.Combatant;

/** Durable: a Hit Die heals at least twice the Constitution modifier, and never less than 2. */
record Durable() implements Knack, Resting.Hook {
    @Override
    public int leastFromHitDie(Combatant bearer) {
        return 2 * Math.max(1, bearer.creature().modifier(Ability.CON));
    }
}
