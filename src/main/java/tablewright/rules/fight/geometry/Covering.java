package tablewright.rules.fight.geometry;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;

/** An effect that gives its bearer cover against attacks and areas alike, with a map or without. */
public interface Covering extends Effect {
    Cover coverFrom(Combatant other);
}
