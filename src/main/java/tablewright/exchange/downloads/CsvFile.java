package tablewright.exchange.downloads;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ws.rs.core.StreamingOutput;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import tablewright.exchange.files.Formulas;
import tablewright.rules.gear.Amounts;
import tablewright.rules.gear.Coin;

/** A table as spreadsheets open it: in UTF-8 with a byte order mark, and with no cell that would run as a formula. */
record CsvFile(List<String> headings, Stream<List<Object>> rows) implements StreamingOutput {
    private static final CSVFormat FORMAT =
            CSVFormat.EXCEL.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

    @Override
    public void write(OutputStream bytes) throws IOException {
        var text = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
        text.write('\uFEFF');
        FORMAT.printRecord(text, headings.toArray());
        for (var each = rows.iterator(); each.hasNext(); ) {
            var cells = each.next().stream().map(it -> it instanceof String words ? Formulas.disarmed(words) : it);
            FORMAT.printRecord(text, cells.toArray());
        }
        text.flush();
    }

    /** Copper pieces as gold, such as 0.05. */
    static BigDecimal gold(long copper) {
        return Amounts.exact(BigDecimal.valueOf(copper).divide(BigDecimal.valueOf(Coin.GP.copper())));
    }

    static String yesIf(boolean holds) {
        return holds ? "yes" : "";
    }

    static Object unlessZero(int figure) {
        return figure == 0 ? "" : figure;
    }
}
