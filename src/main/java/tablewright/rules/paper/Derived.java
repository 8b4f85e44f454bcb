package tablewright.rules.paper;

import java.util.ArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tablewright.rules.sheet.Figure;

/** A number worked out from the facts, and what was typed in to replace it, if anything. */
record Derived(Figure workedOut, @Nullable Integer typed) {
    static final String MAGIC_ITEMS = "magic items";

    int value() {
        return typed == null ? workedOut.value() : typed;
    }

    /**
     * Shows a sheet's figure. A stat block holds only totals, so where the rules start from this one, under the label
     * {@code listedAs}, its own reasons take that place. What {@code listed} has beyond them comes from magic items.
     */
    Entry explain(String label, int listed, Figure underRules, String listedAs, Function<Figure, String> format) {
        var reasons = new ArrayList<>(underRules.reasons());
        boolean counts = reasons.remove(new Figure.Reason(listed, listedAs));
        if (counts) {
            var own = typed == null ? workedOut : Figure.of(typed, "typed in");
            reasons.addAll(0, own.plus(listed - value(), MAGIC_ITEMS).reasons());
        }
        var explanation = new Figure(underRules.value(), reasons).explanation();
        boolean overridden = counts && typed != null;
        if (overridden) {
            explanation += " (worked out: " + workedOut.explanation() + " = " + workedOut.value() + ")";
        }
        return new Entry(label, format.apply(underRules), explanation, overridden);
    }
}
