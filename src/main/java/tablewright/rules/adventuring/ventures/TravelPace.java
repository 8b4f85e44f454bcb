package tablewright.rules.adventuring.ventures;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** How fast a party travels. */
public interface TravelPace {
    String key();

    String name();

    int milesAnHour();

    /** What comes with it, in a sentence. Empty if nothing. */
    String remark();

    /** What the next hour at this pace would ask of a traveler. Empty if nothing. */
    default String outlook(Combatant traveler) {
        return "";
    }

    default void hourEnds(Combatant traveler, Fight fight, Table table) {}

    /** The traveler has spent a night in camp, whether or not it counted as a rest. */
    default void nightEnds(Combatant traveler) {}

    /** A pace that tires nobody. */
    record Steady(String key, String name, int milesAnHour, String remark) implements TravelPace {}
}
