package tablewright.rules.speed;

import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** What a weapon's property can add to one attack. */
interface PropertyUse extends Choice {
    boolean suits(Strike strike);

    /** {@code attacksBefore} counts those of this Attack action. */
    default boolean isOpen(Combatant attacker, int attacksBefore) {
        return true;
    }

    default boolean suitsTarget(Combatant attacker, Strike strike, Combatant target) {
        return true;
    }

    /** Asks what else it needs, and returns the hooks for the attack. */
    Hooks prepare(Blow blow, Table table);

    /** The damage that a bot expects of it, or 0 if bots leave it alone. */
    double worth(Prospect prospect);
}
