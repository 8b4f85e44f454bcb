package tablewright.rules.supplies;

import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;

/**
 * One stack of something that its bearer uses up in a fight. Whatever no supply is for never runs out, so a weapon
 * whose ammunition is all gone needs a supply of 0.
 */
public sealed interface Supply extends Effect.Bookkeeping permits Ammunition, ThrownWeapons, HealersKit {
    /** The stack that it stands for, in the words of whoever stocked the fight. */
    String stack();

    /** How many pieces or uses are at hand now. */
    int left();

    /** How many of those brought to the fight are gone for good, once the field has been searched. */
    int lost();

    @Override
    default Audience audience() {
        return Audience.OWNER;
    }

    static List<Supply> of(Combatant bearer) {
        return bearer.effects().ofType(Supply.class);
    }
}
