package tablewright.rules.fight;

import java.util.List;
import tablewright.rules.content.SaveEffect;

/** Something that happens out of turn, before the fight goes on. It names combatants by id. */
public sealed interface Interruption {

    record Reaction(String combatant) implements Interruption {}

    record Save(String source, List<String> targets, SaveEffect effect) implements Interruption {}
}
