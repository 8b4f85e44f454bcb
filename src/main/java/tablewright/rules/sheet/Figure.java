package tablewright.rules.sheet;

import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Lists;
import tablewright.rules.content.StatBlock;

/** A number and the reasons that add up to it. */
public record Figure(int value, List<Reason> reasons) {
    public static final Figure ZERO = new Figure(0, List.of());

    /** The label may be empty where the number speaks for itself. */
    public record Reason(int amount, String label) {}

    public static Figure of(int amount, String label) {
        return new Figure(amount, List.of(new Reason(amount, label)));
    }

    public Figure plus(int amount, String label) {
        return amount == 0 ? this : new Figure(value + amount, Lists.plus(reasons, new Reason(amount, label)));
    }

    public Figure plus(Figure other) {
        var sum = this;
        for (var reason : other.reasons) {
            sum = sum.plus(reason.amount(), reason.label());
        }
        return sum;
    }

    public Figure plus(Ability ability, StatBlock creature) {
        return plus(creature.modifier(ability), ability.name());
    }

    /** The reasons, to follow a die: {@code " + 3 weapon speed + 2 STR"}. */
    public String addends() {
        var text = new StringBuilder();
        for (var reason : reasons) {
            text.append(reason.amount() < 0 ? " - " : " + ").append(Math.abs(reason.amount()));
            text.append(reason.label().isEmpty() ? "" : " " + reason.label());
        }
        return text.toString();
    }

    /** The reasons on their own: {@code "10 base + 1 size"}. */
    public String explanation() {
        return reasons.isEmpty()
                ? ""
                : (reasons.get(0).amount() < 0 ? "-" : "") + addends().substring(" + ".length());
    }

    public String signed() {
        return signed(value);
    }

    public static String signed(int bonus) {
        return bonus < 0 ? Integer.toString(bonus) : "+" + bonus;
    }
}
