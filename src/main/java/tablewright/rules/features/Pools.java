package tablewright.rules.features;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** A rule in force that keeps a pool which features can add to. */
public interface Pools {
    /** Returns false if the pool is not this rule's. */
    boolean grant(String pool, Combatant target, int amount, Fight fight, Table table);
}
