package tablewright.rules.choices;

import java.util.Map;

/** A campaign's rulings and tables. Read them when a rule is made, not while it runs. */
public record Settings(Map<String, String> changed) {
    public static final Settings USUAL = new Settings(Map.of());

    public boolean isAlternative(Ruling ruling) {
        return Ruling.ALTERNATIVE.equals(changed.get(ruling.key()));
    }

    public String value(RuleTable.Cell cell) {
        return changed.getOrDefault(cell.key(), cell.usual());
    }

    public String word(RuleTable table, String row, String column) {
        return value(table.cell(row, column));
    }

    public int number(RuleTable table, String row, String column) {
        return Integer.parseInt(word(table, row, column));
    }
}
