package tablewright.exchange.files;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Refusal;

/** Reads the visible sheets of an XLSX workbook, once it is known not to explode. */
final class Workbook {
    private static final int MOST_PARTS = 2000;
    private static final int MOST_SHARED_STRINGS = 500_000;
    private static final int LONGEST_NUMBER = 40;
    private static final MathContext SHOWN_DIGITS = new MathContext(12);
    private static final Pattern ADDRESS = Pattern.compile("[A-Z]{1,3}\\d{1,7}");
    private static final Pattern UNIT_IN_FORMAT =
            Pattern.compile("\" ?([cspeg]p|lbs?|kg|oz)\\.?\"", Pattern.CASE_INSENSITIVE);

    private static final Pattern DATE_FORMAT = Pattern.compile("(?i)(?:\\[[^\\]]*])?[dmy][dmy\\\\/.,;@ -]+");

    private Workbook() {}

    static void read(Path file, Pieces pieces) {
        var grids = new ArrayList<Grid>();
        try {
            boolean hasFormats = check(file);
            var count = new RowCount();
            try (var book = new ReadableWorkbook(file.toFile(), new ReadingOptions(hasFormats, false))) {
                for (var sheet : book.getSheets().toList()) {
                    if (sheet.getVisibility() == SheetVisibility.VISIBLE) grids.add(grid(sheet, count));
                }
            }
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | XMLStreamException | RuntimeException damaged) {
            // The library reports a damaged part with whatever exception it runs into.
            throw Refusal.badInput("The workbook or archive is damaged or cut off. Save it again.");
        }
        grids.stream().filter(it -> !it.rows().isEmpty()).forEach(pieces::grid);
    }

    /** Says whether it has formats for its cells. */
    private static boolean check(Path file) throws IOException, XMLStreamException {
        try (var zip = new ZipFile(file.toFile())) {
            if (zip.size() > MOST_PARTS) throw explodes();
            var parts = zip.stream().toList();
            if (zip.getEntry("manifest.json") != null) {
                throw Refusal.badInput("This is a whole campaign or a backup. A campaign is imported on the page that"
                        + " lists your campaigns, and the server's owner restores a backup under Backups.");
            }
            if (parts.stream().mapToDouble(it -> it.getSize()).sum() > Upload.MOST_BYTES) throw explodes();
            if (parts.stream().noneMatch(it -> it.getName().matches("xl/workbook\\d*\\.xml"))) {
                throw Refusal.badInput("This is an archive or a document, and no XLSX workbook."
                        + " Unpack it, save it as XLSX or CSV, or paste its text.");
            }
            for (var part : parts) {
                // The stated size may be a lie.
                var bounded = BoundedInputStream.builder().setInputStream(zip.getInputStream(part));
                try (var bytes = bounded.setMaxCount(part.getSize() + 1).get()) {
                    if (IOUtils.consume(bytes) > part.getSize()) throw explodes();
                }
                if (part.getName().matches(".*\\.(xml|rels)")) checkXml(zip.getInputStream(part));
            }
            return zip.getEntry("xl/styles.xml") != null;
        }
    }

    /** The library keeps every shared string, and makes room for every column up to a cell's address. */
    private static void checkXml(InputStream part) throws XMLStreamException {
        var xml = XmlPieces.withoutEntities().createXMLStreamReader(part);
        int depth = 0;
        int strings = 0;
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.DTD)
                throw Refusal.badInput("The workbook declares entities, which are never resolved.");
            if (event == XMLStreamConstants.END_ELEMENT) depth--;
            if (event != XMLStreamConstants.START_ELEMENT) continue;
            if (++depth > Upload.DEEPEST) throw Upload.tooDeep();
            String name = xml.getLocalName().substring(xml.getLocalName().indexOf(':') + 1);
            String address = name.equals("c") ? xml.getAttributeValue(null, "r") : null;
            if (address != null && !ADDRESS.matcher(address).matches()) throw explodes();
            if (name.equals("si") && ++strings > MOST_SHARED_STRINGS) throw RowCount.exceeded();
        }
    }

    private static Refusal explodes() {
        return Refusal.badInput("The archive unpacks to more than the limit of " + Upload.MOST_MEGABYTES + " MB.");
    }

    private static Grid grid(Sheet sheet, RowCount count) throws IOException {
        var rows = new ArrayList<Grid.Row>();
        try (var stream = sheet.openStream()) {
            stream.map(row -> Grid.Row.of(row.getRowNum(), row.stream().map(Workbook::shown)))
                    .filter(row -> row.filled() > 0)
                    .forEach(row -> {
                        if (!count.admits(row)) throw RowCount.exceeded();
                        rows.add(row);
                    });
        }
        return new Grid(sheet.getName(), rows, false);
    }

    /** A number loses the noise of binary fractions, and keeps a unit that only its format shows. */
    private static String shown(@Nullable Cell cell) {
        if (cell == null || cell.getValue() == null) return "";
        if (!(cell.getValue() instanceof BigDecimal number)) return cell.getText();
        if (Math.abs(number.scale()) > LONGEST_NUMBER) return number.toString();
        String format = Objects.toString(cell.getDataFormatString(), "");
        // Spreadsheets turn a typed 1/4 into a date, whose serial number would pass for a weight.
        if (DATE_FORMAT.matcher(format).matches())
            return "the date " + cell.asDate().toLocalDate();
        var unit = UNIT_IN_FORMAT.matcher(format);
        return number.round(SHOWN_DIGITS).stripTrailingZeros().toPlainString()
                + (unit.find() ? " " + unit.group(1) : "");
    }
}
