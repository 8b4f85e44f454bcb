package tablewright.rules.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tablewright.rules.sheet.Figure;

/** A number worked out from the facts, and what was typed in to replace it, if anything. */
record Derived(Figure workedOut, @Nullable Integer typed) {
    int value() {
        return typed == null ? workedOut.value() : typed;
    }

    /**
     * Shows a sheet's figure. A stat block holds only totals, so where the rules start from this one, under the label
     * {@code listedAs}, its own reasons take that place.
     */
    Entry explain(String label, Figure underRules, String listedAs, Function<Figure, String> format) {
        var reasons = new ArrayList<>(underRules.reasons());
        boolean counts = reasons.remove(new Figure.Reason(value(), listedAs));
        if (counts) {
            reasons.addAll(0, typed == null ? workedOut.reasons() : List.of(new Figure.Reason(typed, "typed in")));
        }
        var explanation = new Figure(underRules.value(), reasons).explanation();
        boolean overridden = counts && typed != null;
        if (overridden) {
            explanation += " (worked out: " + workedOut.explanation() + " = " + workedOut.value() + ")";
        }
        return new Entry(label, format.apply(underRules), explanation, overridden);
    }
}
