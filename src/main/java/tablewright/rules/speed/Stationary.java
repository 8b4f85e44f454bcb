package tablewright.rules.speed;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** An effect that ends when its bearer moves, which with no map is all that can be known of its place. */
interface Stationary extends Effect {
    @Override
    default void moved(Combatant bearer, int feet, Fight fight, Table table) {
        bearer.effects().remove(this);
    }
}
