package tablewright.exchange.imports;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import tablewright.exchange.items.ItemTable;
import tablewright.exchange.packs.PackEntry;
import tablewright.exchange.text.Problem;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.SearchWords;

/** A file as it would be saved. Whoever changes it holds its monitor. */
public final class Preview {
    final String format;

    /** About how much memory it holds. */
    volatile long kilobytes;

    final List<ItemTable> tables;

    /** Of the file as a whole. */
    final List<Problem> problems = new ArrayList<>();

    final List<Problem> tableProblems = new ArrayList<>();
    final List<Row> rows = new ArrayList<>();

    /** How many of the stored changes it has had. */
    int changes;

    private int numbers;

    Preview(Haul haul, long bytes) {
        this.format = String.join(", ", haul.formats);
        this.kilobytes = bytes >> 10;
        this.tables = haul.tables;
        problems.addAll(haul.problems());
    }

    /** No number is used twice, so a page that is out of date cannot change the wrong row. */
    void add(BiFunction<Integer, Find, Row> row, Optional<Find> find) {
        numbers++;
        find.ifPresent(it -> rows.add(row.apply(numbers, it)));
    }

    Row row(int number) {
        return rows.stream()
                .filter(it -> it.number == number)
                .findFirst()
                .orElseThrow(() -> Refusal.conflict("The preview has changed. Reload the page."));
    }

    /** Saving both would put one over the other, so a name's later rows start out skipped. */
    void markRepeats() {
        var seen = new HashSet<String>();
        for (var row : rows) {
            String identity = row.find instanceof Find.OfText text
                    ? text.subject() + text.key()
                    : row.find.kind() + SearchWords.plain(row.find.name());
            // A campaign can have two things of one name, and its pack brings both.
            boolean repeated = !(row.find instanceof Find.OfPacked) && !seen.add(identity);
            if (repeated != row.repeated) row.choice = repeated ? Row.Choice.SKIP : Row.Choice.UPDATE;
            row.repeated = repeated;
        }
    }

    List<PackEntry> pack() {
        return all(Find.OfPacked.class).stream().map(Find.OfPacked::packed).toList();
    }

    void chooseForTwins(Row.Choice choice) {
        rows.stream().filter(it -> !it.twin.isEmpty() && !it.repeated).forEach(it -> it.choice = choice);
    }

    <T extends Find> List<T> all(Class<T> kind) {
        return rows.stream()
                .map(Row::find)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    public List<Problem> fileProblems() {
        return Stream.concat(problems.stream(), tableProblems.stream()).toList();
    }

    List<Problem> allProblems() {
        var all = new ArrayList<>(fileProblems());
        for (var row : rows) {
            if (row.repeated)
                all.add(new Problem(
                        row.find.name(), "The file has this name more than once. Only the first is saved."));
            all.addAll(row.find.problems());
        }
        return all;
    }
}
