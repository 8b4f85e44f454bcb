package tablewright.exchange.campaigns;

import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.Passage;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.rows.Archive;
import tablewright.platform.api.rows.ArchiveFormat;
import tablewright.platform.api.rows.BadRow;
import tablewright.rules.dice.BadInput;

/** Reads every row of a file as its module would, before anything is written or locked, and notes their ids. */
final class Inspection {
    private static final int MOST_ROWS = 2_000_000;
    private static final int MOST_LATER_LINKS = 200_000;

    /** Each takes tens of bytes once it is read, so this is what keeps a document within the heap. */
    private static final int MOST_JSON_VALUES = 500_000;

    private final NewIds ids = new NewIds();
    private int rowsInAll;
    private int rows;

    private Inspection() {}

    static NewIds of(Archive archive, List<Contents.Part> parts) throws IOException, SQLException {
        var inspection = new Inspection();
        for (var part : parts) inspection.inspect(archive, part);
        return inspection.ids;
    }

    private void inspect(Archive archive, Contents.Part part) throws IOException, SQLException {
        var table = part.table();
        var withinTable = new HashMap<Long, Long>();
        rows = 0;
        archive.read(part.sql(), row -> {
            count(table);
            table.columns().forEach((column, how) -> {
                var value = row.get(column);
                if (value != null) inspect(table, column, how, value);
                if (value instanceof Long id
                        && how instanceof Passage.Later it
                        && it.table().equals(table.name())) {
                    withinTable.put(row.number("id"), id);
                    if (withinTable.size() > MOST_LATER_LINKS)
                        throw tooMany(MOST_LATER_LINKS, "rows that refer to their like");
                }
            });
            read("contents", () -> {
                table.check(row);
                return row;
            });
        });
        if (rows == 0 && table.name().equals(CampaignTable.CAMPAIGN)) {
            throw ArchiveFormat.CAMPAIGN.damaged("it holds no campaign.");
        }
        requireNoCircle(withinTable, table);
    }

    private void count(CampaignTable table) {
        if (++rows > table.mostRows()) throw tooMany(table.mostRows(), "rows of " + table.name());
        if (++rowsInAll > MOST_ROWS) throw tooMany(MOST_ROWS, "rows");
    }

    private void inspect(CampaignTable table, String column, Passage how, Object value) {
        if (value instanceof String text && text.length() > MOST_JSON_VALUES && valuesIn(text) > MOST_JSON_VALUES) {
            throw tooMany(MOST_JSON_VALUES, "values in one " + column);
        }
        if (how instanceof Passage.OwnId) ids.of(table.name()).meet((Long) value);
        else if (how instanceof Passage.OwnKey) ids.meetKey(table.name(), (String) value);
        else if (how instanceof Passage.Formatted it)
            read(column, () -> it.reader().apply((String) value));
    }

    private static long valuesIn(String json) {
        return json.chars().filter(it -> it == ',' || it == '[' || it == '{').count();
    }

    /** Whatever a module's reader throws, the fault is the file's. */
    static <T> T read(String what, Supplier<T> reader) {
        try {
            return Objects.requireNonNull(reader.get());
        } catch (BadRow bad) {
            throw bad;
        } catch (RuntimeException unfit) {
            String why = unfit instanceof BadInput || unfit instanceof Refusal
                    ? " (" + BadRow.shortened(String.valueOf(unfit.getMessage())) + ")"
                    : "";
            throw new BadRow("cannot be read in its " + what + why + ", unless by a newer version");
        }
    }

    /** A bag inside itself would keep a request busy for ever. */
    private static void requireNoCircle(Map<Long, Long> links, CampaignTable table) {
        for (var start : List.copyOf(links.keySet())) {
            var chain = new HashSet<Long>();
            for (Long id = start; id != null; id = links.get(id)) {
                if (!chain.add(id)) {
                    throw ArchiveFormat.CAMPAIGN.damaged(
                            "rows of " + table.name() + " refer to each other in a circle.");
                }
            }
            chain.forEach(links::remove);
        }
    }

    private static Refusal tooMany(int most, String what) {
        return Refusal.badInput(
                String.format(Locale.US, "This campaign file is too large: the limit is %,d %s.", most, what));
    }
}
