package tablewright.rules.fight;

import tablewright.rules.content.Keyed;

/** The two lengths of a rest. */
public enum Rest implements Keyed {
    SHORT,
    LONG;

    /** Temporary hit points last until a long rest. */
    public void wearOffTemporaryHitPoints(Combatant rester) {
        if (this == LONG) {
            rester.health().setTemporary(0);
        }
    }
}
