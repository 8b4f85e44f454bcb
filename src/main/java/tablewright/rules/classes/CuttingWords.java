package tablewright.rules.classes;

import tablewright.rules.content.Condition;
import tablewright.rules.dice.Dice;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;

/** A bard's reaction takes a Bardic Inspiration die off an enemy's attack roll or damage. */
final class CuttingWords implements Hooks {
    static final String KEY = "cutting-words";

    private static final String NAME = "Cutting Words";
    private static final String POOL = "Bardic Inspiration";
    private static final int FEET = 60;

    @Override
    public boolean watchesOthers() {
        return true;
    }

    /** Nobody is asked when even the highest face would leave a hit. */
    @Override
    public void witnessesHit(Combatant bard, Blow blow, D20 roll, Table table) {
        int toBeat = blow.toBeat().value();
        var die = blow.fight().rules().attackDie();
        if (isPossible(bard, blow) && !die.hits(roll, toBeat + sides(bard))) {
            String prompt = table.listening() ? blow.attacker() + " would hit " + blow.target() + ". " : "";
            if (wants(bard, prompt, !die.hits(roll, toBeat + sides(bard) / 2), table)) {
                blow.raiseToBeat(roll(bard, table), NAME);
            }
        }
    }

    /** Bots keep it for a blow that would drop its target. */
    @Override
    public void witnessesDamage(Combatant bard, Blow blow, Harm harm, Table table) {
        if (isPossible(bard, blow)) {
            int before = harm.total();
            int beyond = before - blow.target().health().hitPoints();
            String prompt =
                    table.listening() ? blow.attacker() + " deals " + before + " to " + blow.target() + ". " : "";
            if (wants(bard, prompt, beyond >= 0 && beyond < sides(bard), table)) {
                harm.cut(roll(bard, table));
                table.tell(Using.RULE, "The damage falls from {} to {}.", before, harm.total());
            }
        }
    }

    private static boolean isPossible(Combatant bard, Blow blow) {
        var enemy = blow.attacker();
        return enemy.side() != bard.side()
                && !blow.target().isHidden()
                && Using.canReact(bard)
                && Counters.left(bard, POOL) > 0
                && Conditions.perceives(bard, enemy)
                && !enemy.has(Condition.DEAFENED)
                && !enemy.creature().conditionImmunities().contains(Condition.CHARMED)
                && blow.fight().geometry().isWithin(bard, enemy, FEET);
    }

    private static boolean wants(Combatant bard, String situation, boolean usually, Table table) {
        return table.agrees(bard, KEY, situation + "Use Cutting Words?", "Take off 1d" + sides(bard), "No", usually);
    }

    private static int roll(Combatant bard, Table table) {
        Counters.spend(bard, POOL, 1);
        Using.react(bard, NAME, table);
        return new Tally(table, bard, NAME).roll(Dice.of(1, sides(bard))).report(Using.RULE);
    }

    private static int sides(Combatant bard) {
        return 6 + 2 * Math.min(3, Using.level(bard, "bard") / 5);
    }
}
