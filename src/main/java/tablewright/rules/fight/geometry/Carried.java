package tablewright.rules.fight.geometry;

import tablewright.rules.content.Size;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;

/** An effect whose bearer has no space of its own, and goes wherever its carrier goes: a rider, or a meal. */
public interface Carried extends Effect {
    /** The carrier's id. */
    String carrier();

    /** Its space is the bearer's too, for reach and areas. */
    Size carrierSize();

    /** The bearer or its carrier has been moved against its will. */
    default void jolt(Combatant bearer) {}

    /** Whether the bearer decides where the carrier goes. */
    default boolean steers() {
        return false;
    }

    static boolean isBy(Combatant carrier, Combatant other) {
        return other.effects()
                .any(it -> it instanceof Carried by && by.carrier().equals(carrier.id()));
    }
}
