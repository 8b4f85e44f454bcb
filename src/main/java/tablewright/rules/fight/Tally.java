package tablewright.rules.fight;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.DamageType;
import tablewright.rules.dice.Dice;
import tablewright.rules.dice.Term;
import tablewright.rules.sheet.Figure;

/** Adds up one roll of dice other than the d20, and writes down its arithmetic if anybody listens. */
public final class Tally {
    private final Table table;
    private final Combatant roller;
    private final String purpose;
    private final @Nullable StringBuilder arithmetic;
    private int total;
    private int diceCounted;

    public Tally(Table table, Combatant roller, String purpose) {
        this.table = table;
        this.roller = roller;
        this.purpose = purpose;
        this.arithmetic = table.listening() ? new StringBuilder() : null;
    }

    /** Returns the faces, which hold until the table's next roll. */
    public int[] roll(Term term) {
        return roll(term, purpose);
    }

    /** For dice that join the roll for a reason of their own, which whoever rolls them should be told. */
    public int[] roll(Term term, String reason) {
        int[] faces = table.roll(roller, reason, term.count(), term.sides());
        diceCounted += term.kept();
        int amount = term.total(faces);
        total += amount;
        if (arithmetic != null) {
            String shown = term.count() == 1 ? "" : ": " + listed(faces, term.count());
            arithmetic.append(
                    Figure.of(amount, "(" + term.notation() + shown + ")").addends());
        }
        return faces;
    }

    public Tally roll(Dice dice) {
        var terms = dice.terms();
        for (int i = 0; i < terms.size(); i++) {
            roll(terms.get(i));
        }
        return add(dice.bonus());
    }

    /** Counts the dice at their highest, without a roll. */
    public Tally maximum(Dice dice) {
        for (var term : dice.terms()) {
            diceCounted += term.kept();
            add(Figure.of(
                    term.subtracted() ? -term.kept() : term.kept() * term.sides(),
                    "(" + term.notation() + " at its maximum)"));
        }
        return add(dice.bonus());
    }

    public int diceCounted() {
        return diceCounted;
    }

    public Tally add(int amount) {
        total += amount;
        if (arithmetic != null && amount != 0) {
            arithmetic.append(Figure.of(amount, "").addends());
        }
        return this;
    }

    public Tally add(Figure bonus) {
        total += bonus.value();
        if (arithmetic != null) {
            arithmetic.append(bonus.addends());
        }
        return this;
    }

    /** Reports the roll as damage of this type, and returns its total. */
    public int reportDamage(String rule, DamageType type) {
        return arithmetic == null ? Math.max(0, total) : report(Line.Kind.ROLL, rule, " " + type.key());
    }

    /** Reports the roll and returns its total, which is never below 0. */
    public int report(String rule) {
        return report(Line.Kind.ROLL, rule, "");
    }

    int report(Line.Kind kind, String rule, String unit) {
        int result = Math.max(0, total);
        if (arithmetic != null) {
            String sum = arithmetic.toString().replaceFirst("^ \\+ ", "").strip();
            String working = sum.isEmpty() || sum.equals(Integer.toString(result)) ? "" : sum + " = ";
            table.tell(kind, rule, "{}, {}: {}{}{}", roller, purpose, working, result, unit);
        }
        return result;
    }

    static String listed(int[] faces, int count) {
        return Arrays.stream(faces, 0, count).mapToObj(Integer::toString).collect(Collectors.joining(", "));
    }
}
