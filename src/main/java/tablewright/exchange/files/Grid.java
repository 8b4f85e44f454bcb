package tablewright.exchange.files;

import java.util.List;
import java.util.stream.Stream;

/**
 * The cells of one sheet, as text.
 *
 * @param sheet its name in a workbook, or empty
 * @param rows those that are not empty
 * @param continental whether it is saved as by spreadsheets that write a decimal comma
 */
public record Grid(String sheet, List<Row> rows, boolean continental) {
    static final int MOST_ROWS = 20_000;
    static final int MOST_COLUMNS = 100;
    static final int MOST_CELLS = 1_000_000;

    /** {@code number} counts from 1, as the spreadsheet does. */
    public record Row(int number, List<String> cells) {
        static Row of(int number, Stream<String> cells) {
            return new Row(number, cells.limit(MOST_COLUMNS).map(Row::tidy).toList());
        }

        private static String tidy(String cell) {
            return cell.isEmpty()
                    ? ""
                    : Formulas.restored(cell.replace('\u00A0', ' ').strip());
        }

        public String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }

        public int filled() {
            return (int) cells.stream().filter(it -> !it.isEmpty()).count();
        }
    }

    public int width() {
        return rows.stream().mapToInt(it -> it.cells().size()).max().orElse(0);
    }
}
