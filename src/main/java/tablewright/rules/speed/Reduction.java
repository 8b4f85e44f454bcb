package tablewright.rules.speed;

import java.util.List;
import java.util.stream.Collectors;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.sheet.Figure;

/** What a parry or a block takes off: each weapon or shield rolls, and the highest result counts. */
record Reduction(List<Dice> dice, Figure bonus) {

    void cut(Harm harm, Combatant defender, String rule, String purpose, Table table) {
        int best = 0;
        for (var each : dice) {
            best = Math.max(
                    best,
                    new Tally(table, defender, purpose).roll(each).add(bonus).report(rule));
        }
        int before = harm.total();
        harm.cut(best);
        table.tell(rule, "{} turns {} of {} damage with the {}.", defender, before - harm.total(), before, purpose);
    }

    double mean() {
        return dice.stream().mapToDouble(Dice::mean).max().orElse(0) + bonus.value();
    }

    /** {@code 1d8+2}, or {@code the best of 1d6+2 and 1d4+2}. */
    String text() {
        String each = dice.stream().map(it -> it.plus(bonus.value()).toString()).collect(Collectors.joining(" and "));
        return dice.size() > 1 ? "the best of " + each : each;
    }
}
