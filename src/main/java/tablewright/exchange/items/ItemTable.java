package tablewright.exchange.items;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tablewright.exchange.files.Grid;
import tablewright.exchange.text.Problem;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;

/**
 * A sheet of items, and what each of its columns means.
 *
 * @param header the index among the grid's rows of the one with the headings, or -1
 * @param mapping by column; one that is left out is not imported
 */
public record ItemTable(Grid grid, int header, Map<Integer, Detail> mapping) {
    private static final int MOST_TITLE_ROWS = 30;
    private static final int MOST_TABLES = 20;
    private static final int SAMPLE_ROWS = 50;
    private static final Pattern MONEY = Pattern.compile("(?i)[\\d.,/ ]{1,15}[cspeg]p\\.?");
    private static final Pattern POUNDS = Pattern.compile("(?i)[\\d.,/ ¼-¾]{1,15}(lbs?|kg|oz)\\.?");
    private static final Pattern BARE_NUMBER = Pattern.compile("[\\d./ ¼-¾]+");
    private static final Pattern WORDS = Pattern.compile("(?s).{0,40}\\p{L}{3}.{0,120}");

    /** A column as the DM is shown it. {@code detail} is the key of what it means, or empty. */
    public record Heading(int index, String text, String example, String detail) {}

    /** A sheet can have several tables below one another, each under other headings. */
    public static List<ItemTable> allIn(Grid grid) {
        var first = guess(grid);
        var rows = grid.rows();
        var starts = new ArrayList<>(List.of(0));
        var headings = first.header < 0 ? List.<Optional<Detail>>of() : meanings(rows.get(first.header));
        for (int at = first.header + 2; at < rows.size() && first.header >= 0 && starts.size() < MOST_TABLES; at++) {
            var row = rows.get(at);
            if (isHeadings(row) && !meanings(row).equals(headings)) {
                starts.add(at);
                headings = meanings(row);
            }
        }
        if (starts.size() == 1) return List.of(first);
        starts.add(rows.size());
        return IntStream.range(1, starts.size())
                .mapToObj(it -> guess(new Grid(
                        (grid.sheet().isEmpty() ? "Table " : grid.sheet() + ", table ") + it,
                        rows.subList(starts.get(it - 1), starts.get(it)),
                        grid.continental())))
                .toList();
    }

    private static boolean isHeadings(Grid.Row row) {
        return row.cells().stream().noneMatch(it -> it.chars().anyMatch(Character::isDigit))
                && row.cells().stream()
                        .anyMatch(it ->
                                Detail.headed(it).filter(Detail.COST::equals).isPresent())
                && recognized(row) > 1;
    }

    private static List<Optional<Detail>> meanings(Grid.Row row) {
        return row.cells().stream().map(Detail::headed).toList();
    }

    /** With the meanings that the headings suggest, or else the cells. */
    public static ItemTable guess(Grid grid) {
        var rows = grid.rows();
        int header = IntStream.range(0, Math.min(MOST_TITLE_ROWS, rows.size()))
                .boxed()
                .filter(it -> recognized(rows.get(it)) > 0 && rows.get(it).filled() > 1)
                .filter(it -> rows.get(it).cells().stream().noneMatch(MONEY.asMatchPredicate()))
                .max(Comparator.comparingLong(it -> recognized(rows.get(it))))
                .orElse(-1);
        var mapping = new TreeMap<Integer, Detail>();
        var headings = header < 0 ? List.<String>of() : rows.get(header).cells();
        // "Name" is the name, even to the right of "Item" or "Weapon".
        IntStream.range(0, headings.size())
                .boxed()
                .sorted(Comparator.comparing(
                        it -> !headings.get(it).toLowerCase(Locale.ROOT).endsWith("name")))
                .forEach(column -> Detail.headed(headings.get(column))
                        .filter(it -> !mapping.containsValue(it)
                                || (it.gathers() && (it != Detail.COST || isCoin(headings.get(column)))))
                        .ifPresent(it -> mapping.put(column, it)));
        var table = new ItemTable(grid, header, mapping);
        table.columnOf(Detail.COST, MONEY).ifPresent(it -> mapping.put(it, Detail.COST));
        table.columnOf(Detail.WEIGHT, POUNDS).ifPresent(it -> mapping.put(it, Detail.WEIGHT));
        if (!mapping.isEmpty()) table.columnOf(Detail.NAME, WORDS).ifPresent(it -> mapping.put(it, Detail.NAME));
        boolean unknownHeadings = header < 0
                && !rows.isEmpty()
                && rows.get(0).cells().stream().noneMatch(it -> it.matches("(?s).*\\d.*"));
        return new ItemTable(grid, unknownHeadings ? 0 : header, mapping);
    }

    private static boolean isCoin(String heading) {
        return heading.matches("(?i)[cspeg]p");
    }

    private static long recognized(Grid.Row row) {
        return row.cells().stream()
                .flatMap(it -> Detail.headed(it).stream())
                .distinct()
                .count();
    }

    /** The first unmapped column most of whose cells look like the detail, if no other has it. */
    private OptionalInt columnOf(Detail detail, Pattern looks) {
        if (mapping.containsValue(detail)) return OptionalInt.empty();
        var sample = body().stream().limit(SAMPLE_ROWS).toList();
        return IntStream.range(0, grid.width())
                .filter(column -> !mapping.containsKey(column))
                .filter(column -> 2
                                * sample.stream()
                                        .filter(it ->
                                                looks.matcher(it.cell(column)).matches())
                                        .count()
                        > sample.size())
                .findFirst();
    }

    /** Whether it is a table at all, and not prose with commas in it. */
    public boolean isPlausible() {
        var body = body();
        if (body.isEmpty()) return false;
        var first = grid.rows().get(Math.max(0, header));
        long aligned = body.stream()
                .filter(it -> it.cells().size() == first.cells().size())
                .count();
        if (aligned == body.size()
                && body.size() > 1
                && first.filled() > 1
                && first.cells().stream().allMatch(it -> it.length() < 40)) {
            return true;
        }
        long withCells = body.stream().filter(it -> it.cells().size() > 1).count();
        return mapping.containsValue(Detail.NAME)
                && mapping.size() > 1
                && (header < 0 || recognized(first) > 1 || mapping.containsValue(Detail.COST))
                && 3 * withCells > 2L * body.size();
    }

    public ItemTable with(Map<Integer, Detail> other) {
        return new ItemTable(grid, header, new TreeMap<>(other));
    }

    /** Its mapping, changed by entries such as {@code Preis:cost}. One that ends in the colon drops the column. */
    public Map<Integer, Detail> mappingWith(List<String> changes) {
        var changed = new TreeMap<>(mapping);
        for (String change : changes) {
            int colon = change.lastIndexOf(':');
            if (colon < 0) throw Refusal.badInput("Give a column as its heading and meaning, such as Price:cost.");
            var detail = Fields.choice(Detail.class, "meaning of a column", change.substring(colon + 1));
            headings().stream()
                    .filter(it -> it.text()
                            .equalsIgnoreCase(change.substring(0, colon).strip()))
                    .forEach(column -> {
                        detail.filter(it -> !it.gathers() || it == Detail.COST).ifPresent(changed.values()::remove);
                        changed.compute(column.index(), (index, was) -> detail.orElse(null));
                    });
        }
        return changed;
    }

    public List<Heading> headings() {
        return IntStream.range(0, grid.width())
                .mapToObj(column -> new Heading(
                        column,
                        heading(column).isEmpty() ? "Column " + (column + 1) : heading(column),
                        body().stream()
                                .map(it -> it.cell(column))
                                .filter(it -> !it.isEmpty())
                                .findFirst()
                                .orElse(""),
                        mapping.containsKey(column) ? mapping.get(column).key() : ""))
                .filter(it -> !it.example().isEmpty())
                .toList();
    }

    public List<Ware> wares(List<Problem> problems) {
        if (!mapping.containsValue(Detail.NAME)) {
            problems.add(new Problem(
                    place("Columns"), "No column was recognized as the items' names. Say what each column is."));
            return List.of();
        }
        var unused = headings().stream()
                .filter(it -> it.detail().isEmpty())
                .map(Heading::text)
                .toList();
        if (!unused.isEmpty())
            problems.add(new Problem(place("Columns"), "Not imported: " + String.join(", ", unused) + "."));
        var figures = mapping.keySet().stream().filter(this::isFigure).toList();
        var numerals = new Numerals(
                body().stream().flatMap(row -> figures.stream().map(row::cell)).toList(), grid.continental());
        var wares = new ArrayList<Ware>();
        String group = "";
        for (var row : body()) {
            var ware = ware(row, numerals, problems);
            if (header >= 0 && row.cells().equals(grid.rows().get(header).cells())) continue;
            if (isHeadings(row)) {
                group = ware.name();
                continue;
            }
            if (row.filled() == 1 && mapping.size() > 1) {
                group = String.join("", row.cells());
                problems.add(new Problem(
                        ware.place(), "“" + group + "” stands alone in its row, so it is taken for a heading."));
            } else if (ware.name().isEmpty() || ware.name().matches("(?i)(sub|grand )?totals?:?|sum")) {
                problems.add(new Problem(
                        ware.place(), "It names no item, so it is left out: " + String.join(" ", row.cells())));
            } else {
                wares.add(mapping.containsValue(Detail.CATEGORY) ? ware : ware.with(Detail.CATEGORY, group));
            }
        }
        return wares;
    }

    private Ware ware(Grid.Row row, Numerals numerals, List<Problem> problems) {
        var ware = new Ware(place("Row " + row.number()));
        mapping.forEach((column, detail) -> {
            String cell = row.cell(column);
            if (!isFigure(column)) {
                ware.with(detail, cell);
                return;
            }
            String figure = numerals.plain(cell);
            if (numerals.isInDoubt(cell)) {
                problems.add(new Problem(
                        ware.place() + " › " + detail.label(),
                        "“" + cell + "” is read as " + figure + ". Correct it if the mark means otherwise."));
            }
            boolean bare = BARE_NUMBER.matcher(figure).matches();
            ware.with(
                    detail, bare ? figure + " " + Detail.unitIn(heading(column)).orElse("") : figure);
        });
        if (header >= 0
                && row.cells().stream()
                        .skip(grid.rows().get(header).cells().size())
                        .anyMatch(it -> !it.isEmpty())) {
            problems.add(new Problem(
                    ware.place(), "It has more cells than there are headings. Check that none has slipped."));
        }
        return ware;
    }

    private boolean isFigure(int column) {
        return mapping.get(column) == Detail.COST || mapping.get(column) == Detail.WEIGHT;
    }

    private String heading(int column) {
        return header < 0 ? "" : grid.rows().get(header).cell(column);
    }

    private List<Grid.Row> body() {
        return grid.rows().subList(header + 1, grid.rows().size());
    }

    private String place(String within) {
        return grid.sheet().isEmpty() ? within : grid.sheet() + " › " + within;
    }
}
