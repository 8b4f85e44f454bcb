package tablewright.rules.fight.geometry;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;

/** An effect that lets its bearer move through an enemy's space as through an ally's. */
public interface Passing extends Effect {
    boolean passesThrough(Combatant other);
}
