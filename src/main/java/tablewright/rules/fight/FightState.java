package tablewright.rules.fight;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a fight that changes. With the fight's rules and stat blocks, it is the whole fight.
 *
 * @param combatants in the order in which they joined
 * @param order places in {@code combatants}, highest initiative first
 * @param calledOff whether it was ended with both sides standing
 */
public record FightState(
        List<Combatant.State> combatants,
        List<Integer> order,
        Clock.State clock,
        @Nullable Interruption interruption,
        boolean calledOff) {}
