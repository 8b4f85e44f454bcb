package tablewright.rules.classes;

import tablewright.rules.content.Ability;
import tablewright.rules.fight.AfterCheck;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Table;

/** A Strength check totals at least the Strength score. */
final class IndomitableMight implements AfterCheck {
    @Override
    public D20 checked(Check check, D20 roll, Table table) {
        int score = check.roller().creature().abilities().strength();
        if (check.ability() != Ability.STR || roll.total() >= score) {
            return roll;
        }
        table.tell(Using.RULE, "Indomitable Might raises the total of {} to {}.", check.roller(), score);
        return new D20(roll.natural(), score);
    }
}
