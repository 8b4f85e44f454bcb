package tablewright.exchange.campaigns;

import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;
import tablewright.campaigns.api.tables.Passage;
import tablewright.platform.api.rows.Schema;
import tablewright.platform.api.rows.SqlTable;

/** The tables that the modules have put into the campaign file. */
@Singleton
class Contents {
    private final Map<String, CampaignTable> declared = new TreeMap<>();

    Contents(@All List<CampaignTables> modules) {
        modules.forEach(module -> module.tables().forEach(table -> declared.put(table.name(), table)));
    }

    /** A table as its module describes it and as the database does. */
    record Part(CampaignTable table, SqlTable sql) {
        String name() {
            return table.name();
        }

        boolean isNumbered() {
            return table.columns().get("id") instanceof Passage.OwnId;
        }
    }

    /** Each after those whose new ids it needs, so the campaign's own row is first. */
    List<Part> in(Schema schema) {
        var waiting = new ArrayList<Part>();
        declared.values().forEach(table -> waiting.add(checked(new Part(table, schema.table(table.name())))));
        var ordered = new LinkedHashMap<String, Part>();
        while (!waiting.isEmpty()) {
            var next = waiting.stream()
                    .filter(it -> needs(it).allMatch(ordered::containsKey))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("Tables need each other: "
                            + waiting.stream().map(Part::name).toList()));
            waiting.remove(next);
            ordered.put(next.name(), next);
        }
        return List.copyOf(ordered.values());
    }

    /** A column that nobody has thought about might hold an id, which would then point into another campaign. */
    private static Part checked(Part part) {
        var named = part.table().columns().keySet();
        if (!named.equals(part.sql().columns().keySet())) {
            throw new IllegalStateException("The table %s has the columns %s, but its CampaignTables bean names %s"
                    .formatted(part.name(), part.sql().columns().keySet(), named));
        }
        return part;
    }

    /** Random keys are chosen beforehand, so a link to one needs its table only if the database says so. */
    private Stream<String> needs(Part part) {
        var needed = new ArrayList<>(part.table().comesAfter());
        for (var how : part.table().columns().values()) {
            if (how instanceof Passage.Mention it) needed.add(it.table());
            if (how instanceof Passage.Link it
                    && !(tableCalled(it.table()).columns().get("id") instanceof Passage.OwnKey)) {
                needed.add(it.table());
            }
        }
        part.sql().references().values().stream().filter(declared::containsKey).forEach(needed::add);
        return needed.stream();
    }

    /** The SQL clause that picks a campaign's rows of this table. */
    String rowsOf(long campaignId, CampaignTable table) {
        if (table.columns().get(table.owner()) instanceof Passage.Link parent
                && !parent.table().equals(CampaignTable.CAMPAIGN)) {
            return "JOIN %1$s ON %1$s.id = %2$s.%3$s %4$s"
                    .formatted(
                            parent.table(),
                            table.name(),
                            table.owner(),
                            rowsOf(campaignId, tableCalled(parent.table())));
        }
        return "WHERE " + table.name() + "." + table.owner() + " = " + campaignId;
    }

    Collection<CampaignTable> tables() {
        return declared.values();
    }

    private CampaignTable tableCalled(String name) {
        return Objects.requireNonNull(declared.get(name), name);
    }
}
