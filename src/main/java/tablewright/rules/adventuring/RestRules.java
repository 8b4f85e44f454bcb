package tablewright.rules.adventuring;

import java.util.List;
import tablewright.rules.adventuring.ventures.Camp;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.adventuring.ventures.Ventures;
import tablewright.rules.choices.Topic;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Table;

/** The rests topic. */
public interface RestRules extends Ventures {
    Topic<RestRules> TOPIC = new Topic<>("rests", "Rests", RestRules.class);

    static RestRules of(Ruleset rules) {
        return rules.all(RestRules.class).get(0);
    }

    int minutes(Rest rest);

    /** What this rest would do for a combatant as it is now, in a sentence or two. */
    String outlook(Combatant rester, Respite respite);

    /** The least time from the start of one long rest to the start of the next. */
    default int minutesBetweenLongRests() {
        return 0;
    }

    /** What a form asks about an attendant, if the option has a use for one. */
    default List<Field> attendance() {
        return List.of();
    }

    /** Whether an attendant's care helps this patient. It may roll. */
    default boolean attends(Combatant attendant, Combatant patient, Respite respite, Fight fight, Table table) {
        return false;
    }

    @Override
    default List<Venture> ventures(Ruleset rules) {
        return List.of(new Camp(Rest.SHORT, this), new Camp(Rest.LONG, this));
    }

    /** The benefits, for a combatant who is neither dead nor dying. Callers go through {@link Resting#give}. */
    void benefit(Combatant rester, Respite respite, Fight fight, Table table);
}
