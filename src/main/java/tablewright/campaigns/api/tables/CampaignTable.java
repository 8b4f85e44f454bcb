package tablewright.campaigns.api.tables;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import tablewright.platform.api.rows.Row;

/** One table's part in the campaign file, column by column. */
public final class CampaignTable {
    public static final String CAMPAIGN = "campaign";

    private final String name;
    private final String owner;
    private final Map<String, Passage> columns = new LinkedHashMap<>();
    private final Set<String> after = new LinkedHashSet<>();
    private Consumer<Row> check = row -> {};
    private int mostRows = Integer.MAX_VALUE;

    private CampaignTable(String name, String owner) {
        this.name = name;
        this.owner = owner;
    }

    /** The campaign's own row. */
    public static CampaignTable root() {
        return new CampaignTable(CAMPAIGN, "id").numbered().atMost(1);
    }

    /** A table with a {@code campaign_id}. */
    public static CampaignTable of(String name) {
        return under(CAMPAIGN, "campaign_id", name);
    }

    /** A table whose rows belong to the campaign through their link to a parent's row. */
    public static CampaignTable under(String parent, String column, String name) {
        return new CampaignTable(name, column).link(column, parent);
    }

    public CampaignTable with(Passage how, String... names) {
        for (String column : names) columns.put(column, how);
        return this;
    }

    /** Its {@code id} is counted by the database. */
    public CampaignTable numbered() {
        return with(new Passage.OwnId(), "id");
    }

    public CampaignTable plain(String... names) {
        return with(new Passage.Plain(), names);
    }

    public CampaignTable link(String column, String table) {
        return with(new Passage.Link(table), column);
    }

    public CampaignTable mention(String column, String table) {
        return with(new Passage.Mention(table), column);
    }

    /** Text with a format that holds no id. */
    public CampaignTable readBy(String column, Function<String, ?> reader) {
        return with(new Passage.Formatted(reader, (text, references) -> text), column);
    }

    /** JSON that holds ids. The numbered tables that they are of must be named with {@link #after}. */
    public CampaignTable json(String column, Function<String, ?> reader, Consumer<JsonIds> renumber) {
        return with(
                new Passage.Formatted(reader, (text, references) -> JsonIds.rewrite(text, references, renumber)),
                column);
    }

    /** These are imported first. Those that a link or a mention names are anyway. */
    public CampaignTable after(String... tables) {
        after.addAll(List.of(tables));
        return this;
    }

    /** For a format that takes several columns to read. It throws if the row is unfit. */
    public CampaignTable checkedBy(Consumer<Row> reader) {
        check = reader;
        return this;
    }

    /** For a table that pages read whole, and whose size the product limits too. */
    public CampaignTable atMost(int rows) {
        mostRows = rows;
        return this;
    }

    public String name() {
        return name;
    }

    /** The column through which a row belongs to its campaign. */
    public String owner() {
        return owner;
    }

    public Map<String, Passage> columns() {
        return Collections.unmodifiableMap(columns);
    }

    public Set<String> comesAfter() {
        return Collections.unmodifiableSet(after);
    }

    public void check(Row row) {
        check.accept(row);
    }

    public int mostRows() {
        return mostRows;
    }
}
