package tablewright.exchange.campaigns;

import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.Passage;
import tablewright.platform.api.Secrets;
import tablewright.platform.api.rows.Archive;
import tablewright.platform.api.rows.Inserts;

/** Writes an inspected file's rows into a new campaign, with every id turned into that of the row made from it. */
final class Arrival {
    /** Stands for somebody who had left the campaign before it was exported. */
    private static final long NOBODY = 0;

    private final Archive archive;
    private final NewIds ids;
    private final Connection database;
    private final Returning people;

    /**
     * The people of the file, by their ids in it.
     *
     * @param exporter the one whose place the importer takes
     */
    record Returning(long exporter, long importer, Map<Long, VacantSeat> seats) {
        long accountOf(long person) {
            var seat = seats.get(person);
            if (seat != null) return seat.standIn();
            return person == exporter ? importer : NOBODY;
        }
    }

    Arrival(Archive archive, NewIds ids, Connection database, Returning people) {
        this.archive = archive;
        this.ids = ids;
        this.database = database;
        this.people = people;
    }

    /** The campaign's row is there already, as any new campaign's, and gets the file's values. */
    void run(List<Contents.Part> parts, long campaignId) throws IOException, SQLException {
        ids.of(CampaignTable.CAMPAIGN).give(campaignId);
        for (var part : parts) {
            if (part.name().equals(CampaignTable.CAMPAIGN)) fillIn(part, campaignId);
            else insert(part);
        }
        for (var part : parts) {
            for (var column : part.table().columns().entrySet()) {
                if (column.getValue() instanceof Passage.Later it) fillInLater(part, column.getKey(), it.table());
                if (column.getValue() instanceof Passage.Player) rememberPlayers(part, column.getKey());
            }
        }
    }

    private void fillIn(Contents.Part campaign, long id) throws IOException, SQLException {
        archive.read(campaign.sql(), row -> {
            for (var column : campaign.table().columns().entrySet()) {
                var how = column.getValue();
                var value = row.get(column.getKey());
                if (value == null || how instanceof Passage.OwnId || how instanceof Passage.Withheld) continue;
                try (var update = update(campaign, column.getKey())) {
                    update.setObject(1, arriving(campaign, column.getKey(), how, value));
                    update.setLong(2, id);
                    update.executeUpdate();
                }
            }
        });
    }

    private void insert(Contents.Part part) throws IOException, SQLException {
        try (var inserts = part.isNumbered()
                ? Inserts.renumbered(database, part.sql(), ids.of(part.name())::give)
                : Inserts.asTheyAre(database, part.sql())) {
            archive.load(
                    part.sql(),
                    inserts,
                    row -> part.table().columns().forEach((column, how) -> {
                        var value = row.get(column);
                        if (value != null) row.set(column, arriving(part, column, how, value));
                    }));
        }
    }

    private @Nullable Object arriving(Contents.Part part, String column, Passage how, Object value) {
        if (how instanceof Passage.Plain) return value;
        if (how instanceof Passage.OwnKey) return ids.key(part.name(), (String) value);
        if (how instanceof Passage.Renewed) return Secrets.random();
        if (how instanceof Passage.Mention it) return ids.mention(it.table(), (Long) value);
        if (how instanceof Passage.Author) return people.accountOf((Long) value);
        if (how instanceof Passage.Player && value.equals(people.exporter())) return people.importer();
        if (how instanceof Passage.Link it) {
            return value instanceof String key ? ids.key(it.table(), key) : ids.link(it.table(), (Long) value);
        }
        if (how instanceof Passage.Formatted it) {
            return Inspection.read(column, () -> it.renumber().apply((String) value, ids));
        }
        return null;
    }

    private void fillInLater(Contents.Part part, String column, String target) throws IOException, SQLException {
        try (var update = update(part, column)) {
            archive.read(part.sql(), row -> {
                if (!(row.get(column) instanceof Long id)) return;
                update.setLong(1, ids.mention(target, id));
                update.setLong(2, ids.link(part.name(), row.number("id")));
                update.executeUpdate();
            });
        }
    }

    private void rememberPlayers(Contents.Part part, String column) throws IOException, SQLException {
        archive.read(part.sql(), row -> {
            var seat = row.get(column) instanceof Long person ? people.seats().get(person) : null;
            if (seat != null) seat.characters.add(ids.link(part.name(), row.number("id")));
        });
    }

    private PreparedStatement update(Contents.Part part, String column) throws SQLException {
        return database.prepareStatement("UPDATE " + part.name() + " SET " + column + " = ? WHERE id = ?");
    }
}
