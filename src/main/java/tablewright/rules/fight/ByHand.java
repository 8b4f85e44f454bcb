package tablewright.rules.fight;

import java.util.List;
import java.util.Map;
import tablewright.rules.fight.deeds.Deed;

/** A rule that the DM can apply by hand. */
public interface ByHand {
    /** A deed by hand that does ask things. It is offered only in a fight, where it is a step of its own. */
    interface Asking extends Deed {}

    /** In the order in which to offer them, by keys that commands use. */
    default Map<String, Effect> effectsByHand() {
        return Map.of();
    }

    /** What the DM can do to this combatant now, in a fight or on its sheet. They cost nothing and ask nothing. */
    default List<Deed> deedsByHand(Combatant target, Fight fight) {
        return List.of();
    }
}
