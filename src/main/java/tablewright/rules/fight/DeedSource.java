package tablewright.rules.fight;

import java.util.List;
import tablewright.rules.fight.deeds.Deed;

/** Something that gives a combatant more to do. */
public interface DeedSource {
    /** Of any cost. The turn offers those that the actor can pay for now, and the reactions wait for theirs. */
    default List<Deed> deeds(Combatant actor, Fight fight) {
        return List.of();
    }
}
