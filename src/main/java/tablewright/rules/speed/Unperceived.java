package tablewright.rules.speed;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.effects.Surprised;

/** An attack that its target is unaware of, which only some can still dodge. */
final class Unperceived {
    static final String REASON = "unperceived";

    private Unperceived() {}

    /** Surprise alone is no bar. */
    static boolean canDodge(Combatant defender) {
        return Drills.of(defender).has(Drill.Perk.DODGES_UNPERCEIVED)
                && !Conditions.incapacitate(defender)
                && !Conditions.isHeld(defender)
                && !defender.effects().any(it -> it.barsDefense() || (it.stalls() && !(it instanceof Surprised)));
    }
}
