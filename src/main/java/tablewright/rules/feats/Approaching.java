package tablewright.rules.feats;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Sentry;
import tablewright.rules.fight.Table;

/** Whether a move has brought an enemy near a {@link Sentry}. */
public final class Approaching {
    private Approaching() {}

    /** With no map, the DM says. */
    public static boolean cameWithin(int feet, Combatant sentry, Combatant mover, int feetBefore, Table table) {
        if (feetBefore == Sentry.UNKNOWN) {
            return table.dmRules(
                    mover,
                    "comes-near",
                    "Does that move bring %s within %d ft. of %s?".formatted(mover, feet, sentry),
                    false);
        }
        return feetBefore > feet && sentry.fight().geometry().distance(sentry, mover, false) <= feet;
    }
}
