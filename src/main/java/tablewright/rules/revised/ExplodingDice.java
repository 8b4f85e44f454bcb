package tablewright.rules.revised;

import tablewright.rules.dice.Dice;
import tablewright.rules.dice.Term;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.CriticalRule;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;

/** "Critical Hits": each weapon or spell die at its maximum adds a die. Dice that only come with the hit never do. */
final class ExplodingDice implements CriticalRule {
    private static final String RULE = "revised.critical.explode";

    @Override
    public Harm rollDamage(Blow blow, int natural, boolean forced, Table table) {
        var harm = new Harm(blow.strike().attack().potency());
        var parts = blow.damage();
        for (int i = 0; i < parts.size(); i++) {
            var part = parts.get(i);
            var tally = new Tally(table, blow.attacker(), "damage");
            if (i > 0) {
                tally.roll(part.dice());
            } else if (rollExploding(part.dice(), forced, tally)) {
                harm.markCritical();
            }
            harm.add(tally, RULE, part);
        }
        if (harm.isCritical()) {
            table.tell("revised.critical.trigger", "A critical hit by {}.", blow.attacker());
        }
        return harm;
    }

    @Override
    public boolean dependsOnDamage() {
        return true;
    }

    /** Returns whether the hit is critical. One that a condition makes critical gains one die, which can explode. */
    private static boolean rollExploding(Dice dice, boolean forced, Tally tally) {
        boolean critical = forced;
        for (int i = 0; i < dice.terms().size(); i++) {
            var term = dice.terms().get(i);
            int more = maximums(term, tally.roll(term));
            critical |= more > 0;
            more += forced && i == 0 ? 1 : 0;
            while (more > 0) {
                var added = Term.of(more, term.sides());
                more = maximums(added, tally.roll(added, "damage on top, for a critical hit"));
            }
        }
        tally.add(dice.bonus());
        return critical;
    }

    private static int maximums(Term term, int[] faces) {
        int[] counted = term.kept() == term.count() ? faces : term.keptFaces(faces);
        int maximums = 0;
        for (int i = 0; i < term.kept() && !term.subtracted(); i++) {
            maximums += counted[i] == term.sides() ? 1 : 0;
        }
        return maximums;
    }
}
