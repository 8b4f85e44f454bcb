package tablewright.rules.adventuring.ventures;

import tablewright.rules.adventuring.Trial;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** Jumping in plain 5e: Strength sets the distance, and without a run-up of 10 feet it is halved. */
public final class PlainJump extends Jump {
    private static final String RULE = "5e.jump";
    private static final int RUN_UP = 10;

    private static int most(Combatant jumper, Particulars given) {
        var kind = kind(given);
        if (kind == Kind.STANDING_JUMP || hasRunUp(RUN_UP, given)) {
            return kind.feet(jumper);
        }
        return kind == Kind.RUNNING_JUMP ? Kind.STANDING_JUMP.feet(jumper) : kind.feet(jumper) / 2;
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        String landing =
                given.isTicked(LANDING) ? " To land: " + Trial.describe(Check.of(who, Skill.ACROBATICS), TO_LAND) : "";
        return "Up to " + most(who, given) + " ft." + landing;
    }

    @Override
    public void undertake(Combatant who, Particulars given, Fight fight, Table table) {
        if (who.speed() == 0) {
            table.tell(RULE, "{} cannot move.", who);
        } else if (arrives(who, most(who, given), given, RULE, table) && given.isTicked(LANDING)) {
            land(Check.of(who, Skill.ACROBATICS), RULE, fight, table);
        }
    }
}
