package tablewright.rules.standard;

import tablewright.rules.fight.AttackDie;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;

final class SingleD20 implements AttackDie {

    @Override
    public D20 roll(Table table, Combatant attacker, Figure bonus, Edge edge, int net) {
        return D20.roll(table, attacker, "5e.attack", PURPOSE, bonus, edge, net);
    }

    @Override
    public boolean hits(D20 roll, int toBeat) {
        return roll.natural() == 20 || (roll.natural() != 1 && roll.total() >= toBeat);
    }
}
