package tablewright.rules.classes;

import tablewright.rules.content.Ability;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** Once on its turn, a ranger's Wisdom turns a near miss on a favored enemy into a hit, or else adds to a hit. */
final class FoeSlayer implements Hooks {
    private static final String NAME = "Foe Slayer";

    @Override
    public void wouldMiss(Blow blow, D20 roll, Table table) {
        int wisdom = blow.attacker().creature().modifier(Ability.WIS);
        boolean enough =
                blow.fight().rules().attackDie().hits(roll, blow.toBeat().value() - wisdom);
        if (enough && takes(blow, table)) {
            blow.raiseToBeat(-wisdom, NAME);
        }
    }

    @Override
    public void hits(Blow blow, Table table) {
        int wisdom = blow.attacker().creature().modifier(Ability.WIS);
        if (!blow.damage().isEmpty() && takes(blow, table)) {
            blow.setDamage(
                    Strike.withFirst(blow.damage(), it -> it.withDice(it.dice().plus(wisdom))));
        }
    }

    private static boolean takes(Blow blow, Table table) {
        var ranger = blow.attacker();
        var favored = ranger.creature().talents().chosenFor("favored-enemy");
        if (ranger.creature().modifier(Ability.WIS) <= 0
                || !favored.contains(blow.target().creature().nature().type())
                || !blow.fight().active().equals(ranger)
                || Counters.isUsedThisTurn(ranger, NAME)) {
            return false;
        }
        Counters.useThisTurn(ranger, NAME);
        Using.announce(ranger, NAME, table);
        return true;
    }
}
