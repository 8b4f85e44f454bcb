package tablewright.rules.choices;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Figures that a document needs and does not give. The DM can edit each cell. Its keys are stored, and never change. */
public record RuleTable(String key, String name, List<Column> columns, List<Row> rows) {
    /** A cell holds one of {@code words}, or if there are none a whole number in the range. */
    public record Column(String key, String name, int least, int most, List<String> words) {
        public static Column number(String key, String name, int least, int most) {
            return new Column(key, name, least, most, List.of());
        }

        /** A name of the DM's own. */
        public static Column text(String key, String name) {
            return new Column(key, name, 0, 0, List.of());
        }

        public boolean isText() {
            return words.isEmpty() && most == 0 && least == 0;
        }

        public static Column oneOf(String key, String name, String... words) {
            return new Column(key, name, 0, 0, List.of(words));
        }
    }

    /** Tablewright's own values, one for each column. */
    public record Row(String key, String name, List<String> values) {
        public static Row of(String key, String name, Object... values) {
            return new Row(key, name, Arrays.stream(values).map(String::valueOf).toList());
        }
    }

    /** One figure, under the key by which a campaign stores its own. */
    public record Cell(String key, Row row, Column column, String usual) {}

    public List<Cell> cellsOf(Row row) {
        return IntStream.range(0, columns.size())
                .mapToObj(i -> new Cell(
                        cellKey(key, row.key(), columns.get(i).key()),
                        row,
                        columns.get(i),
                        row.values().get(i)))
                .toList();
    }

    static String cellKey(String table, String row, String column) {
        return table + "/" + row + "/" + column;
    }

    public List<Cell> cells() {
        return rows.stream().flatMap(row -> cellsOf(row).stream()).toList();
    }

    public boolean hasRow(String rowKey) {
        return rows.stream().anyMatch(row -> row.key().equals(rowKey));
    }

    Cell cell(String rowKey, String columnKey) {
        return rows.stream()
                .filter(row -> row.key().equals(rowKey))
                .flatMap(row -> cellsOf(row).stream())
                .filter(cell -> cell.column().key().equals(columnKey))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(key + " has no cell " + rowKey + "/" + columnKey));
    }
}
