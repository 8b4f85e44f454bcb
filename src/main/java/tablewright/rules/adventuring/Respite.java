package tablewright.rules.adventuring;

import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Rest;

/**
 * One rest, as one combatant spends it.
 *
 * @param assisted whether an attendant's care has helped
 */
public record Respite(Rest rest, boolean interrupted, boolean assisted, Spending spending) {
    /** Who decides on Hit Dice after a short rest. */
    public enum Spending implements Keyed {
        ASKED("Each player chooses"),
        /** One after another, while none is likely to be wasted. */
        AS_NEEDED("Spend them as needed"),
        NONE("Spend none");

        private final String label;

        Spending(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** Undisturbed and unattended, with no Hit Dice spent. */
    public static Respite quiet(Rest rest) {
        return new Respite(rest, false, false, Spending.NONE);
    }
}
