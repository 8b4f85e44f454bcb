package tablewright.rules.fight.effects;

import java.util.Set;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;

/**
 * A grapple. It ends when the holder can no longer act, or the two are further apart than its reach.
 *
 * @param source the holder's id
 * @param with the attack that holds it, or empty for a hand
 * @param escapeDifficulty 0 where an escape is a contest
 */
public record Held(String source, String with, int reach, int escapeDifficulty, boolean restrains) implements Effect {
    @Override
    public String label() {
        return (restrains ? "Grappled and restrained" : "Grappled")
                + (escapeDifficulty == 0 ? "" : ", escape DC " + escapeDifficulty);
    }

    @Override
    public Set<Condition> imposes() {
        return restrains ? Set.of(Condition.GRAPPLED, Condition.RESTRAINED) : Set.of(Condition.GRAPPLED);
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant holder, Fight fight) {
        return holder.isRemoved()
                || Conditions.incapacitate(holder)
                || bearer.isRemoved()
                || bearer.health().life() == Life.DEAD
                || fight.geometry().distance(holder, bearer, false) > reach;
    }
}
