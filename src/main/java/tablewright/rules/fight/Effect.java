package tablewright.rules.fight;

import tablewright.rules.sheet.Strike;

/**
 * Something that stays on a combatant for a while, with its own state and its hooks into the rules. Effects are
 * records, and are stored under the key that their {@code Document} gives them. Hooks run oldest effect first.
 */
public interface Effect {

    /** For its chip on the page. */
    String label();

    /** The bearer has declared this attack. */
    default void attacking(Blow blow) {}

    /** This attack has been declared against the bearer. */
    default void attacked(Blow blow) {}

    /** The bearer is about to roll this save. */
    default void saving(SavingThrow save, Table table) {}

    /** Whether the bearer cannot make this strike. */
    default boolean bars(Strike strike) {
        return false;
    }

    default boolean doublesSpeed() {
        return false;
    }
}
