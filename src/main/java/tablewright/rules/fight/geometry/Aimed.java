package tablewright.rules.fight.geometry;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;

/**
 * An area that has been laid down.
 *
 * @param caught everyone in it, hidden or not
 * @param touches whether a space is in it; null with no map
 */
public record Aimed(List<Combatant> caught, @Nullable Predicate<Space> touches) {}
