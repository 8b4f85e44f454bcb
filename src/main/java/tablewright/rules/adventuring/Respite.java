package tablewright.rules.adventuring;

import tablewright.rules.fight.Rest;

/**
 * One rest, as one combatant spends it.
 *
 * @param assisted whether an attendant's care has helped
 */
public record Respite(Rest rest, boolean interrupted, boolean assisted, Spending spending) {
    /** Who decides on Hit Dice after a short rest. */
    public enum Spending {
        ASKED,
        /** One after another, while none is likely to be wasted. */
        AS_NEEDED,
        NONE
    }

    /** Undisturbed and unattended, with no Hit Dice spent. */
    public static Respite quiet(Rest rest) {
        return new Respite(rest, false, false, Spending.NONE);
    }
}
