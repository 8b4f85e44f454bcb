package tablewright.exchange.files;

import java.util.Locale;
import tablewright.platform.api.Refusal;

/** Counts the rows and cells of one file against the limits. */
final class RowCount {
    private int rows;
    private int cells;

    /** Whether the file is still within them. */
    boolean admits(Grid.Row row) {
        cells += row.cells().size();
        return ++rows <= Grid.MOST_ROWS && cells <= Grid.MOST_CELLS;
    }

    static Refusal exceeded() {
        return Refusal.badInput(String.format(
                Locale.US,
                "The table is too large: the limits are %,d rows and %,d cells. Split it.",
                Grid.MOST_ROWS,
                Grid.MOST_CELLS));
    }
}
