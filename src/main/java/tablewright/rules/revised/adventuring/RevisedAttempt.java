package tablewright.rules.revised.adventuring;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.adventuring.ventures.Attempt;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;

/** The form for a check, with what 5E Revised adds: Stealth on the move, and a warning of locks. */
final class RevisedAttempt extends Attempt {
    private static final String MOVING = "hiding-on-the-move";

    RevisedAttempt(Ruleset rules) {
        super(rules);
    }

    @Override
    public List<Field> fields() {
        var fields = new ArrayList<>(super.fields());
        fields.add(Field.tick(MOVING, "Stealth: hiding and moving quietly at once"));
        return fields;
    }

    @Override
    protected Field task() {
        return super.task().explained("Name it, and a miss by 6 or more locks it.");
    }

    @Override
    protected Check check(Combatant who, Particulars given) {
        var check = super.check(who, given);
        return given.isTicked(MOVING) && check.uses(Skill.STEALTH)
                ? check.addDisadvantage("hiding on the move")
                : check;
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        return LockedCheck.on(check(who, given), task(given))
                .map(lock -> "Locked by an earlier failure, which the DM can lift.")
                .orElseGet(() -> super.outlook(who, given, fight));
    }
}
