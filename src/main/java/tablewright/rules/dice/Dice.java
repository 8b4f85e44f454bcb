package tablewright.rules.dice;

import java.util.List;

/** A dice expression such as {@code 2d6+3} or {@code 2d20kh1+4}. A flat number has no terms. */
public record Dice(List<Term> terms, int bonus) {
    public static final int MAX_DICE = 100;
    public static final int MAX_SIDES = 1000;
    public static final int MAX_BONUS = 100_000;

    public Dice {
        terms = List.copyOf(terms);
    }

    /** Reads notation as people type it, or throws {@link BadInput} naming what is wrong. */
    public static Dice parse(String notation) {
        return DiceNotation.parse(notation);
    }

    public static Dice of(int count, int sides) {
        return new Dice(List.of(Term.of(count, sides)), 0);
    }

    public static Dice flat(int amount) {
        return new Dice(List.of(), amount);
    }

    public Dice withBonus(int newBonus) {
        return new Dice(terms, newBonus);
    }

    public Dice plus(int amount) {
        return withBonus(bonus + amount);
    }

    /** The mean total, ignoring that damage stops at 0. */
    public double mean() {
        double mean = bonus;
        for (int i = 0; i < terms.size(); i++) {
            mean += terms.get(i).mean();
        }
        return mean;
    }

    @Override
    public String toString() {
        var text = new StringBuilder();
        for (var term : terms) {
            text.append(term.subtracted() ? "-" : text.isEmpty() ? "" : "+").append(term.notation());
        }
        if (text.isEmpty() || bonus != 0) {
            text.append(bonus > 0 && !text.isEmpty() ? "+" : "").append(bonus);
        }
        return text.toString();
    }
}
