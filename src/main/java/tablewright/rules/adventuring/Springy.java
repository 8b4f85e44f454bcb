package tablewright.rules.adventuring;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Hooks;

/** Hooks that lengthen the bearer's jumps. */
public interface Springy extends Hooks {
    /** Feet added to a running long jump. */
    default int runningJumpBonus(Combatant bearer) {
        return 0;
    }

    /** Feet added to a high jump, before any halving for want of a run-up. */
    default int highJumpBonus(Combatant bearer) {
        return 0;
    }

    /** How many times as far every jump goes. Of several, the highest counts. */
    default int jumpMultiplier(Combatant bearer) {
        return 1;
    }
}
