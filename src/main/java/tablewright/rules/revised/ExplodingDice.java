package tablewright.rules.revised;

import tablewright.rules.choices.Ruling;
import tablewright.rules.dice.Dice;
import tablewright.rules.dice.Term;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.CriticalRule;
import tablewright.rules.fight.DamageAdvantage;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.supplies.Shot;

/** "Critical Hits": each weapon or spell die at its maximum adds a die. Dice that only come with the hit never do. */
record ExplodingDice(boolean needsEveryDie) implements CriticalRule {
    private static final String RULE = "revised.critical.explode";

    static final Ruling TRIGGER = new Ruling(
            "revised.critical-trigger",
            "What is critical",
            "One die at its maximum is enough.",
            "Every one of the weapon's or spell's dice must show its maximum.");

    @Override
    public Harm rollDamage(Blow blow, int natural, boolean forced, Table table) {
        var harm = new Harm(blow.strike().attack().potency());
        var parts = blow.damage();
        for (int i = 0; i < parts.size(); i++) {
            var part = parts.get(i);
            var tally = new Tally(
                    i == 0 ? DamageAdvantage.tableFor(blow, table) : table, blow.attacker(), DamageAdvantage.PURPOSE);
            if (i > 0) {
                tally.roll(part.dice());
            } else if (rollExploding(part.dice(), blow, forced && blow.canBeCritical(), tally)) {
                harm.markCritical();
            }
            harm.add(tally, RULE, part);
        }
        Shot.raiseToLeast(blow, harm);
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
    private boolean rollExploding(Dice dice, Blow blow, boolean forced, Tally tally) {
        boolean maximized = blow.isMaximized();
        var terms = dice.terms();
        int[] atMaximum = new int[terms.size()];
        boolean any = false;
        boolean every = true;
        for (int i = 0; i < terms.size() && !maximized; i++) {
            var term = terms.get(i);
            atMaximum[i] = maximums(term, tally.roll(term));
            any |= atMaximum[i] > 0;
            every &= atMaximum[i] == term.kept() || term.subtracted();
        }
        if (maximized) {
            tally.maximum(dice.withBonus(0));
        }
        boolean triggered = any && (every || !needsEveryDie) && blow.canBeCritical();
        for (int i = 0; i < terms.size(); i++) {
            explode(
                    (triggered ? atMaximum[i] : 0) + (forced && i == 0 ? 1 : 0),
                    terms.get(i).sides(),
                    tally);
        }
        tally.add(dice.bonus());
        return triggered || forced;
    }

    /** A die with one side would go on for ever. */
    private static void explode(int count, int sides, Tally tally) {
        for (int more = count; more > 0 && sides > 1; ) {
            var added = Term.of(more, sides);
            more = maximums(added, tally.roll(added, "damage on top, for a critical hit"));
        }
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
