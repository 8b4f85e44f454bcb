package tablewright.rules.fight.deeds;

import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.sheet.Strike;

/** Hooks that can tell a bot of a better way to make the attack that it has in mind. */
public interface AttackAdvice extends Hooks {
    /** One of the deeds on offer that spends an attack, or null if the plain attack is about as good. */
    @Nullable
    Deed betterThan(Strike strike, Combatant attacker, Combatant target, Fight fight);
}
