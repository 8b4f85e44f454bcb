package tablewright.rules.sheet;

/**
 * A roll to dodge or to block, as the defender's gear leaves it.
 *
 * @param hindrance what gives it disadvantage; empty if nothing does
 */
public record DefenseRoll(Figure bonus, String hindrance) {

    public static DefenseRoll of(Figure bonus) {
        return new DefenseRoll(bonus, "");
    }

    public boolean isHindered() {
        return !hindrance.isEmpty();
    }

    public DefenseRoll plus(Figure more) {
        var sum = bonus;
        for (var reason : more.reasons()) {
            sum = sum.plus(reason.amount(), reason.label());
        }
        return new DefenseRoll(sum, hindrance);
    }

    /** {@code +3}, or {@code +3 (disadv.)}: it must fit a table's column. */
    public String text() {
        return bonus.signed() + (isHindered() ? " (disadv.)" : "");
    }

    public String explanation() {
        String sum = bonus.reasons().isEmpty() ? "no modifier" : bonus.explanation();
        return isHindered() ? sum + "; disadvantage: " + hindrance : sum;
    }

    public Stat stat(String label) {
        return new Stat(label, text(), explanation());
    }
}
