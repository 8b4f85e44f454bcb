package tablewright.rules.estimates;

import tablewright.rules.sheet.Sheet;

/** A rule in force that shifts the odds which bots reckon with. The defaults are plain 5e. */
public interface Leaning {
    /** The chance to hit, from that of a single d20. {@code net} is above 0 for advantage and below for disadvantage. */
    default double hit(double chance, int net) {
        return chance;
    }

    default double failedSave(double chance) {
        return chance;
    }

    /** What the defender's own roll adds, on average, to the number that an attack roll must meet. */
    default int defenseRoll(Sheet defender) {
        return 0;
    }

    /** The share of attacks that a defense leaves to be rolled at all. */
    default double pastDefense() {
        return 1;
    }

    /** Whether it says for itself how advantage counts. */
    default boolean stacksAdvantage() {
        return false;
    }
}
