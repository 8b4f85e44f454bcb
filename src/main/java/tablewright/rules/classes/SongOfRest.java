package tablewright.rules.classes;

import tablewright.rules.adventuring.Resting;
import tablewright.rules.content.Condition;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;

/** Those who spend Hit Dice in a bard's company heal a little more. */
final class SongOfRest implements Resting.Hook {
    @Override
    public void hitDiceSpent(Combatant bard, Combatant spender, Fight fight, Table table) {
        if (bard.canAct() && !spender.has(Condition.DEAFENED)) {
            int level = Using.level(bard, "bard");
            int sides = level >= 17 ? 12 : level >= 13 ? 10 : level >= 9 ? 8 : 6;
            int extra = new Tally(table, bard, "Song of Rest")
                    .roll(Dice.of(1, sides))
                    .report(Using.RULE);
            Resting.heal(extra, Using.RULE, spender, fight, table);
        }
    }
}
