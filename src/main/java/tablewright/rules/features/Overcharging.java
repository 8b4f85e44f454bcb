package tablewright.rules.features;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tablewright.rules.content.Damage;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.dice.Dice;
import tablewright.rules.dice.Term;
import tablewright.rules.features.text.Phrases;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Table;

/** Spending more of an item's charges on one use, for more damage or healing. */
final class Overcharging {
    private static final int MOST_EXTRA = 9;

    private Overcharging() {}

    /** Asks how many to spend, once the feature's own cost is paid. */
    static List<Outcome> outcomes(Feature feature, Combatant user, Table table) {
        if (!(feature.limit() instanceof Limit.Charges charges)) {
            return feature.outcomes();
        }
        var each = charges.eachMore();
        if (each == null) {
            return feature.outcomes();
        }
        int allowed = charges.atMost() == 0 ? MOST_EXTRA : Math.min(MOST_EXTRA, charges.atMost() - charges.cost());
        var options = IntStream.rangeClosed(0, Math.max(0, Math.min(allowed, ChargesSpent.left(charges, user))))
                .mapToObj(extra -> new Labeled<>(
                        "charges-" + (charges.cost() + extra), Phrases.count(charges.cost() + extra, "charge"), extra))
                .toList();
        int extra = table.pick(user, "charges", feature.name() + ": how many charges?", options)
                .value();
        if (extra == 0) {
            return feature.outcomes();
        }
        ChargesSpent.spend(extra, charges, user);
        table.tell(Telling.discreetly(user), Telling.USE, "{} spends {} charges.", user, charges.cost() + extra);
        var outcomes = new ArrayList<>(feature.outcomes());
        outcomes.set(0, strengthened(outcomes.get(0), each, extra));
        return outcomes;
    }

    private static Outcome strengthened(Outcome outcome, Dice each, int times) {
        if (outcome instanceof Bodily.Heal it) {
            return new Bodily.Heal(sum(it.amount(), each, times));
        } else if (outcome instanceof Bodily.DealDamage it) {
            return new Bodily.DealDamage(sum(it.damage(), each, times));
        } else if (outcome instanceof Rolled.Save it && !it.damage().isEmpty()) {
            return it.with(it.dc(), sum(it.damage(), each, times));
        }
        return outcome;
    }

    private static List<Damage> sum(List<Damage> parts, Dice each, int times) {
        var more = new ArrayList<>(parts);
        more.set(0, parts.get(0).withDice(sum(parts.get(0).dice(), each, times)));
        return more;
    }

    /** Dice of one size are kept together, so that they are rolled at once. */
    private static Dice sum(Dice dice, Dice each, int times) {
        var terms = new ArrayList<>(dice.terms());
        for (var added : each.terms()) {
            int count = added.count() * times;
            var first = terms.isEmpty() ? null : terms.get(0);
            if (first != null && first.equals(Term.of(first.count(), added.sides()))) {
                terms.set(0, Term.of(Math.min(Dice.MAX_DICE, first.count() + count), added.sides()));
            } else {
                terms.add(Term.of(Math.min(Dice.MAX_DICE, count), added.sides()));
            }
        }
        return new Dice(terms, dice.bonus() + each.bonus() * times);
    }
}
