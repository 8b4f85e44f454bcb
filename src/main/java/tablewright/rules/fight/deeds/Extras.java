package tablewright.rules.fight.deeds;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;

/** The deeds that rules, traits and effects add to a combatant's usual ones. */
public final class Extras {
    private Extras() {}

    /** Those that the actor can pay for now, and that have one of these costs. */
    public static List<Deed> open(Combatant actor, Fight fight, Cost... costs) {
        var wanted = List.of(costs);
        return Stream.concat(Arrays.stream(actor.hooks()), fight.rules().deedSources().stream())
                .flatMap(source -> source.deeds(actor, fight).stream())
                .filter(deed -> wanted.contains(deed.cost()) && deed.isAffordable(actor))
                .toList();
    }

    /** Everything but reactions. */
    public static List<Deed> onItsTurn(Combatant actor, Fight fight) {
        return open(actor, fight, Cost.ACTION, Cost.BONUS_ACTION, Cost.MOVEMENT, Cost.INTERACTION, Cost.NOTHING);
    }
}
