package tablewright.rules.adventuring;

import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Table;

/** What a load means on a march. The encumbrance topic answers it. */
public interface Hauling {
    static Hauling of(Ruleset rules) {
        return rules.all(Hauling.class).get(0);
    }

    /** How many degrees of encumbrance it has, under rules that count them. */
    default int degreeOf(StatBlock carrier) {
        return 0;
    }

    /** What its load will ask of it, in a sentence. Empty if nothing. */
    String onTheMarch(Combatant carrier);

    /** Whether it can take up its load and go. It may roll. */
    boolean setsOut(Combatant carrier, boolean wellBalanced, Fight fight, Table table);

    /** It has carried its load so much longer. False if it has now put some down. */
    default boolean carriesOn(Combatant carrier, int minutes, Fight fight, Table table) {
        return true;
    }
}
