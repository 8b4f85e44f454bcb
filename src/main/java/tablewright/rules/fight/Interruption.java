package tablewright.rules.fight;

import java.util.List;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;

/** Something that happens out of turn, before the fight goes on. It names combatants by id. */
public sealed interface Interruption {
    record Reaction(String combatant) implements Interruption {}

    record Save(String source, List<String> targets, SaveEffect effect) implements Interruption {}

    /** Newcomers roll initiative and take their places in the order. */
    record Arrival(List<String> combatants) implements Interruption {}

    /** A {@link ByHand.Asking} deed, by its key. */
    record Mishap(String target, String deed) implements Interruption {}

    /** Damage by hand, whose dice and saves are asked of their owners like any others. */
    record Hurt(String target, List<Damage> parts, Potency potency) implements Interruption {}
}
