package tablewright.campaigns;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;

/** Reads rulings and table cells as a form or a script gives them. */
final class TypedSettings {
    static final String USUAL = "usual";

    private TypedSettings() {}

    /** Settings that are not named stay as they are. An empty one goes back to Tablewright's own. */
    static RuleChoices apply(
            Map<String, ? extends @Nullable String> typed, List<RuleTable> tables, RuleChoices before) {
        var choices = before;
        var left = new HashSet<>(typed.keySet());
        for (var ruling : RuleBook.rulings()) {
            if (left.remove(ruling.key())) {
                String reading =
                        word(ruling.name(), typed.get(ruling.key()), List.of(USUAL, Ruling.ALTERNATIVE), USUAL);
                choices = choices.with(ruling, reading.equals(Ruling.ALTERNATIVE));
            }
        }
        for (var table : tables) {
            for (var cell : table.cells()) {
                if (left.remove(cell.key())) {
                    choices = choices.with(cell, value(table, cell, typed.get(cell.key())));
                }
            }
        }
        if (!left.isEmpty()) {
            throw Refusal.badInput("\""
                    + Fields.optionalText("A setting's key", left.iterator().next(), 200)
                    + "\" is not a ruling or a cell of a table.");
        }
        return choices;
    }

    private static String value(RuleTable table, RuleTable.Cell cell, @Nullable String typed) {
        var column = cell.column();
        String label = table.name() + " (" + cell.row().name() + ", " + column.name() + ")";
        if (column.isText()) {
            return typed == null || typed.isBlank() ? cell.usual() : Fields.text(label, typed, 30);
        }
        if (!column.words().isEmpty()) {
            return word(label, typed, column.words(), cell.usual());
        }
        var number = Fields.optionalWholeNumber(label, typed, column.least(), column.most());
        return number.isPresent() ? Integer.toString(number.getAsInt()) : cell.usual();
    }

    private static String word(String label, @Nullable String typed, List<String> words, String usual) {
        return typed == null || typed.isBlank()
                ? usual
                : words.stream()
                        .filter(typed.strip()::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(
                                () -> Refusal.badInput(label + " must be one of: " + String.join(", ", words) + "."));
    }
}
