package tablewright.rules.adventuring;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Table;

/** An effect that healing magic can end. */
public interface Ailment extends Effect {
    /** From the weakest to the strongest. */
    enum Cure {
        HEALING_SPELL,
        LESSER_RESTORATION,
        GREATER_RESTORATION
    }

    boolean yieldsTo(Cure cure);

    /** Ends every ailment that yields to this cure, and returns whether there was one. */
    static boolean cure(Cure cure, Combatant patient, Table table) {
        var ended = patient.effects().ofType(Ailment.class).stream()
                .filter(it -> it.yieldsTo(cure))
                .toList();
        for (var ailment : ended) {
            patient.effects().remove(ailment);
            table.tell("5e.healing", "{}: {} ends.", patient, ailment.label());
        }
        return !ended.isEmpty();
    }
}
