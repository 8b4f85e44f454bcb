package tablewright.rules.sheet;

import java.util.List;
import java.util.Optional;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.Dice;

/** The shields topic: what a shield does besides, or in place of, adding to an Armor Class. */
public interface ShieldRules {

    /** A successful block stops all the damage if it {@code negates}, or else the highest of the dice plus the bonus. */
    record Blocking(DefenseRoll roll, List<Dice> dice, Figure bonus, boolean negates) {}

    /** Empty where shields do not block. */
    default Optional<Blocking> blocking(StatBlock bearer, List<Shield> shields) {
        return Optional.empty();
    }

    /** For the defenses that have an Armor Class: what is left of it. It comes with the 5e shield counted. */
    default Figure armorClass(StatBlock bearer, Figure withShield) {
        return withShield;
    }

    default int speedPenalty(StatBlock bearer) {
        return 0;
    }

    /** Whether the hand behind this shield can still hold a weapon. */
    default boolean leavesHandFree(Shield shield) {
        return false;
    }
}
