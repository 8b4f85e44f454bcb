package tablewright.rules.adventuring;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Table;
import tablewright.rules.choices.Topic;

/** The rests topic. */
public interface RestRules {
    Topic<RestRules> TOPIC = new Topic<>("rests", "Rests", RestRules.class);

    static RestRules of(Ruleset rules) {
        return rules.all(RestRules.class).get(0);
    }

    int minutes(Rest rest);

    /** The benefits, for a combatant who is neither dead nor dying. Callers go through {@link Resting#give}. */
    void benefit(Combatant rester, Respite respite, Fight fight, Table table);
}
