package tablewright.rules.fight;

import java.util.List;
import java.util.stream.Collectors;
import tablewright.rules.dice.Dice;
import tablewright.rules.sheet.Figure;

/** What a parry or a block takes off: each weapon or shield rolls, and the highest result counts. */
public record Reduction(List<Dice> dice, Figure bonus, double mean) {

    public Reduction(List<Dice> dice, Figure bonus) {
        this(
                dice,
                bonus,
                Math.max(0, dice.stream().mapToDouble(Dice::mean).max().orElse(0) + bonus.value()));
    }

    public int roll(Combatant defender, String rule, String purpose, Table table) {
        int best =
                dice.isEmpty() ? new Tally(table, defender, purpose).add(bonus).report(rule) : 0;
        for (int i = 0; i < dice.size(); i++) {
            best = Math.max(
                    best,
                    new Tally(table, defender, purpose)
                            .roll(dice.get(i))
                            .add(bonus)
                            .report(rule));
        }
        return best;
    }

    public void cut(Harm harm, Combatant defender, String rule, String purpose, Table table) {
        cut(roll(defender, rule, purpose, table), harm, defender, rule, purpose, table);
    }

    /** With an amount that is already rolled. */
    public static void cut(int amount, Harm harm, Combatant defender, String rule, String purpose, Table table) {
        int before = harm.total();
        harm.cut(amount);
        if (table.listening()) {
            table.tell(rule, "{} turns {} of {} damage with the {}.", defender, before - harm.total(), before, purpose);
        }
    }

    /** {@code 1d8+2}, or {@code the best of 1d6+2 and 1d4+2}. */
    public String text() {
        if (dice.isEmpty()) {
            return Integer.toString(Math.max(0, bonus.value()));
        }
        String each = dice.stream().map(it -> it.plus(bonus.value()).toString()).collect(Collectors.joining(" and "));
        return dice.size() > 1 ? "the best of " + each : each;
    }
}
