package tablewright.rules.sheet;

import java.util.List;
import java.util.Optional;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.Dice;

/** The shields topic: what a shield does besides adding to an Armor Class. */
public interface ShieldRules {

    /** The reduction is the highest of the {@code dice} plus {@code bonus}. */
    record Blocking(Figure speed, List<Dice> dice, Figure bonus) {}

    /** Empty where shields do not block. */
    default Optional<Blocking> blocking(StatBlock bearer, List<Shield> shields) {
        return Optional.empty();
    }

    default int speedPenalty(StatBlock bearer) {
        return 0;
    }
}
