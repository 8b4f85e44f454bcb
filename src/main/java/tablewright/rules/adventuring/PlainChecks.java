package tablewright.rules.adventuring;

import java.util.List;
import tablewright.rules.adventuring.ventures.Attempt;
import tablewright.rules.adventuring.ventures.Looking;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Table;

/** Plain 5e: eighteen skills, passive scores from 10, and a check that simply succeeds or fails. */
final class PlainChecks implements CheckRules {
    private static final String RULE = "5e.check";

    @Override
    public Skill meaning(Skill named) {
        return switch (named) {
            case BRAWN, GRAPPLE -> Skill.ATHLETICS;
            case INFLUENCE, PROTOCOL -> Skill.PERSUASION;
            case STRATEGY -> Skill.HISTORY;
            default -> named;
        };
    }

    @Override
    public int passiveBase() {
        return 10;
    }

    @Override
    public int passiveShift(int advantages, int disadvantages) {
        return 5 * (Integer.signum(advantages) - Integer.signum(disadvantages));
    }

    @Override
    public List<Venture> ventures(Ruleset rules) {
        return List.of(new Attempt(rules), new Looking());
    }

    @Override
    public Verdict attempt(Check check, String task, int difficulty, Fight fight, Table table) {
        return Trial.passes(check, difficulty, RULE, fight, table) ? Verdict.SUCCESS : Verdict.FAILURE;
    }
}
