package tablewright.rules.fight.deeds;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.HookPoint;

/** The deeds that rules, traits and effects add to a combatant's usual ones. */
public final class Extras {
    private Extras() {}

    /** Those that the actor can pay for now, and that have one of these costs. */
    public static List<Deed> open(Combatant actor, Fight fight, Cost... costs) {
        var offered = new ArrayList<Deed>();
        for (var hook : actor.hooksAt(HookPoint.DEEDS)) {
            offered.addAll(hook.deeds(actor, fight));
        }
        for (var rule : fight.rules().deedSources()) {
            offered.addAll(rule.deeds(actor, fight));
        }
        var wanted = List.of(costs);
        return Lists.only(offered, deed -> wanted.contains(deed.cost()) && deed.isAffordable(actor));
    }

    /** Everything but reactions. */
    public static List<Deed> onItsTurn(Combatant actor, Fight fight) {
        return open(actor, fight, Cost.ACTION, Cost.BONUS_ACTION, Cost.MOVEMENT, Cost.INTERACTION, Cost.NOTHING);
    }
}
