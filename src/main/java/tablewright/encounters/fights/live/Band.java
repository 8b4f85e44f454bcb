package tablewright.encounters.fights.live;

import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;

/** The creatures that one order can move: the one whose turn it is, and those of its group who follow it at once. */
public final class Band {
    private Band() {}

    /** The fallen among them are included, so that the turn passes over them without leaving the band. */
    public static List<Combatant> atTurn(Fight fight, Roster roster) {
        var order = fight.order().all();
        int kind = roster.entrant(fight.active().id()).kind();
        return order.subList(fight.clock().place(), order.size()).stream()
                .takeWhile(it -> it.isRemoved() || roster.entrant(it.id()).kind() == kind)
                .toList();
    }
}
