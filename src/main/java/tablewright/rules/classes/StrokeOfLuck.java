package tablewright.rules.classes;

import tablewright.rules.features.Counters;
import tablewright.rules.features.SecondChances;
import tablewright.rules.fight.AfterCheck;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Table;

/** Once between rests, a rogue's miss is a hit, or the die of its check a 20. */
final class StrokeOfLuck implements AfterCheck {
    private static final String NAME = "Stroke of Luck";

    @Override
    public void wouldMiss(Blow blow, D20 roll, Table table) {
        if (takes(blow.attacker(), "You would miss.", "Hit", true, table)) {
            blow.makeSure();
        }
    }

    /** Initiative cannot be failed. */
    @Override
    public D20 checked(Check check, D20 roll, Table table) {
        boolean mayHaveFailed = roll.natural() < 20
                && !check.purpose().equals("initiative")
                && roll.total() < check.difficulty().orElse(Integer.MAX_VALUE);
        String situation = "Your " + check.purpose() + " is " + roll.total() + ".";
        if (!mayHaveFailed || !takes(check.roller(), situation, "Make the die a 20", false, table)) {
            return roll;
        }
        var lucky = new D20(20, roll.total() + 20 - roll.natural());
        table.tell(Using.RULE, "{} now has a total of {}.", check.roller(), lucky.total());
        return lucky;
    }

    private static boolean takes(Combatant rogue, String situation, String offer, boolean usually, Table table) {
        if (Counters.left(rogue, NAME) == 0
                || !table.agrees(rogue, SecondChances.KIND, situation + " Use " + NAME + "?", offer, "No", usually)) {
            return false;
        }
        Counters.spend(rogue, NAME, 1);
        Using.announce(rogue, NAME, table);
        return true;
    }
}
