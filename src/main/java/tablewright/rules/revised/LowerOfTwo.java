package tablewright.rules.revised;

import tablewright.rules.estimates.Leaning;
import tablewright.rules.fight.AttackDie;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;

/** "Attack Rolls" and "Advantage and Disadvantage": the lower of the two highest dice, or of the two lowest. */
final class LowerOfTwo implements AttackDie, Leaning {

    @Override
    public D20 roll(Table table, Combatant attacker, Figure bonus, Edge edge, int net) {
        int count = 2 + Math.abs(net);
        return D20.keep(table, attacker, "revised.attack.roll", PURPOSE, bonus, edge, count, net > 0 ? count - 2 : 0);
    }

    @Override
    public boolean hits(D20 roll, int toBeat) {
        return roll.total() >= toBeat;
    }

    @Override
    public double hit(double chance, int net) {
        return chance * chance * (net > 0 ? 3 - 2 * chance : net < 0 ? chance : 1);
    }

    @Override
    public boolean stacksAdvantage() {
        return true;
    }
}
