package tablewright.rules.standard;

import java.util.List;
import tablewright.rules.content.Lists;
import tablewright.rules.dice.Dice;
import tablewright.rules.dice.Term;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.CriticalRule;
import tablewright.rules.fight.DamageAdvantage;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.supplies.Shot;

/** A natural 20 rolls all of the attack's damage dice twice. */
final class DoubledDice implements CriticalRule {

    @Override
    public Harm rollDamage(Blow blow, int natural, boolean forced, Table table) {
        var harm = new Harm(blow.strike().attack().potency());
        if (isCritical(natural, forced)) {
            harm.markCritical();
            table.tell("5e.critical", "A critical hit by {}: the dice are doubled.", blow.attacker());
        }
        var parts = blow.damage();
        for (int i = 0; i < parts.size(); i++) {
            var part = parts.get(i);
            var tally = new Tally(
                    i == 0 ? DamageAdvantage.tableFor(blow, table) : table, blow.attacker(), DamageAdvantage.PURPOSE);
            if (i == 0 && blow.isMaximized()) {
                tally.maximum(part.dice()).roll(harm.isCritical() ? part.dice().withBonus(0) : Dice.flat(0));
            } else {
                tally.roll(harm.isCritical() ? doubled(part.dice()) : part.dice());
            }
            harm.add(tally, "5e.damage", part);
        }
        Shot.raiseToLeast(blow, harm);
        return harm;
    }

    private static Dice doubled(Dice dice) {
        List<Term> terms = List.of();
        for (int i = 0; i < dice.terms().size(); i++) {
            var term = dice.terms().get(i);
            if (term.kept() == term.count() && !term.subtracted()) {
                terms = Lists.plus(terms, Term.of(2 * term.count(), term.sides()));
            } else {
                terms = Lists.concat(terms, List.of(term, term));
            }
        }
        return new Dice(terms, dice.bonus());
    }
}
