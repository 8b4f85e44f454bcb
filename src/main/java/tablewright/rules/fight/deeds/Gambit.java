package tablewright.rules.fight.deeds;

import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** A rule, or hooks, that can tell a bot of a better use for the attack that it has in mind. */
public interface Gambit {
    /** One of the deeds on offer that spends an attack, or null if the plain attack is about as good. */
    @Nullable
    Deed betterThan(Strike strike, Combatant attacker, Combatant target, Fight fight);

    /** Whether this sheet's bots should be asked at all. */
    default boolean tempts(Sheet sheet) {
        return true;
    }
}
