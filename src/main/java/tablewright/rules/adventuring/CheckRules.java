package tablewright.rules.adventuring;

import tablewright.rules.adventuring.ventures.Ventures;
import tablewright.rules.choices.Topic;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.SkillList;

/** The topic of skills and checks. */
public interface CheckRules extends SkillList, Ventures {
    Topic<CheckRules> TOPIC = new Topic<>("skills", "Skills and checks", CheckRules.class);

    /** How an attempt came out. */
    enum Verdict {
        SUCCESS,
        NEAR_MISS,
        FAILURE,
        /** No die was rolled, because an earlier failure still stands. */
        LOCKED
    }

    static CheckRules of(Ruleset rules) {
        return rules.all(CheckRules.class).get(0);
    }

    /** Rolls against a DC and tells how it went. Only a {@code task} that has a name can be locked. */
    Verdict attempt(Check check, String task, int difficulty, Fight fight, Table table);
}
