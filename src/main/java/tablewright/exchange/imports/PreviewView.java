package tablewright.exchange.imports;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.exchange.items.Detail;
import tablewright.exchange.items.ItemTable;
import tablewright.exchange.text.Problem;

/**
 * One page of a preview.
 *
 * @param path of the preview
 * @param counts such as {@code 3 creatures}
 * @param twins how many rows would update something
 * @param unclear how many rows have something that was not understood
 * @param opened the rows that are drawn open, by number
 */
public record PreviewView(
        String path,
        String format,
        String counts,
        List<Table> tables,
        List<Problem> problems,
        int twins,
        int unclear,
        boolean onlyUnclear,
        int page,
        int pages,
        List<Row> rows,
        Map<Integer, RowView> opened) {
    private static final int ROWS_ON_A_PAGE = 50;
    private static final int MOST_OPENED = 2;

    /** A sheet, whose columns can be given other meanings. */
    public record Table(int index, String sheet, List<ItemTable.Heading> headings) {}

    static PreviewView of(String path, Preview preview, boolean onlyUnclear, int wanted, Function<Row, RowView> open) {
        var unclear = preview.rows.stream()
                .filter(it -> !it.find.problems().isEmpty())
                .toList();
        var listed = onlyUnclear ? unclear : preview.rows;
        int pages = Math.max(1, (listed.size() + ROWS_ON_A_PAGE - 1) / ROWS_ON_A_PAGE);
        int page = Math.max(1, Math.min(wanted, pages));
        var rows = listed.stream()
                .skip((page - 1L) * ROWS_ON_A_PAGE)
                .limit(ROWS_ON_A_PAGE)
                .toList();
        return new PreviewView(
                path,
                preview.format,
                counted(preview.rows.stream().map(it -> it.find.kind())),
                IntStream.range(0, preview.tables.size())
                        .mapToObj(it -> new Table(
                                it,
                                preview.tables.get(it).grid().sheet(),
                                preview.tables.get(it).headings()))
                        .toList(),
                preview.fileProblems(),
                (int) preview.rows.stream()
                        .filter(it -> !it.twin.isEmpty() && !it.repeated)
                        .count(),
                unclear.size(),
                onlyUnclear,
                page,
                pages,
                rows,
                rows.size() > MOST_OPENED ? Map.of() : rows.stream().collect(Collectors.toMap(Row::number, open)));
    }

    /** {@code 1 character, 2,000 creatures} */
    static String counted(Stream<String> kinds) {
        return kinds
                .collect(Collectors.groupingBy(it -> it.toLowerCase(Locale.ROOT), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(it ->
                        String.format(Locale.US, "%,d %s%s", it.getValue(), it.getKey(), it.getValue() == 1 ? "" : "s"))
                .collect(Collectors.joining(", "));
    }

    public List<Detail> details() {
        return List.of(Detail.values());
    }

    public List<RowView> openedAt(Row row) {
        return Stream.ofNullable(opened.get(row.number)).toList();
    }

    public String pagePath(int step) {
        return path + "?page=" + (page + step) + (onlyUnclear ? "&unclear=true" : "");
    }
}
