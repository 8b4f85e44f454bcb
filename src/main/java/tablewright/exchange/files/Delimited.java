package tablewright.exchange.files;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.input.ProxyReader;
import tablewright.platform.api.Refusal;

/** Reads CSV and TSV, whichever separator most lines agree on. */
final class Delimited {
    private static final String SEPARATORS = "\t;,|";
    private static final int LONGEST_ROW = 200_000;
    private static final int ROWS_TRIED = 50;

    /** An empty cell, or one of the line under a Markdown table's headings. */
    private static final Pattern RULED = Pattern.compile("[:-]*+");

    private Delimited() {}

    /** False if the text is not a table of items. */
    static boolean read(Upload upload, String opening, Pieces pieces) throws IOException {
        var separator = SEPARATORS
                .chars()
                .mapToObj(it -> (char) it)
                .filter(it -> agreement(opening, it) > 0)
                .max(Comparator.comparingLong(it -> agreement(opening, it)));
        if (separator.isEmpty()) return false;
        boolean continental = separator.get() == ';';
        var rows = new ArrayList<Grid.Row>();
        var count = new RowCount();
        try (var text = new Metered(upload.open());
                var parser = format(separator.get()).parse(text)) {
            for (var record : parser) {
                text.inRow = 0;
                var row = Grid.Row.of((int) record.getRecordNumber(), record.stream());
                if (row.cells().stream().allMatch(RULED.asMatchPredicate())) continue;
                if (!count.admits(row)) throw RowCount.exceeded();
                rows.add(row);
                if (rows.size() == ROWS_TRIED && !pieces.suits(new Grid("", rows, continental))) return false;
            }
        } catch (UncheckedIOException fault) {
            if (!(fault.getCause() instanceof CSVException)) throw fault;
            if (!pieces.suits(new Grid("", rows, continental))) return false;
            throw Refusal.badInput("After row " + rows.get(rows.size() - 1).number()
                    + " a quotation mark is never closed, or a row is too long. The file may be cut off.");
        }
        var grid = new Grid("", rows, continental);
        if (!pieces.suits(grid)) return false;
        pieces.grid(grid);
        return true;
    }

    private static CSVFormat format(char separator) {
        return CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .setLenientEof(false)
                .get();
    }

    /** How many of the first rows have the same number of cells, if that is more than one. */
    private static long agreement(String opening, char separator) {
        var format = format(separator).builder().setLenientEof(true).get();
        try (var parser = format.parse(new StringReader(opening))) {
            var widths = parser.stream()
                    .filter(it -> it.size() > 1)
                    .collect(Collectors.groupingBy(it -> it.size(), Collectors.counting()));
            return widths.values().stream().max(Long::compare).orElse(0L);
        } catch (IOException | UncheckedIOException unreadable) {
            return 0;
        }
    }

    /** Stops a row that would fill the memory. */
    private static final class Metered extends ProxyReader {
        int inRow;

        Metered(Reader text) {
            super(text);
        }

        @Override
        protected void afterRead(int characters) throws IOException {
            inRow += characters;
            if (inRow > LONGEST_ROW) throw new CSVException("The row is too long.");
        }
    }
}
