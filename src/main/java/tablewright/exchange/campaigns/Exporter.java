package tablewright.exchange.campaigns;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import javax.sql.DataSource;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.Passage;
import tablewright.platform.api.rows.ArchiveDownload;
import tablewright.platform.api.rows.ArchiveFormat;
import tablewright.platform.api.rows.ArchiveWriter;
import tablewright.platform.api.rows.DatabaseSnapshot;
import tablewright.platform.api.rows.Manifest;
import tablewright.platform.api.rows.Row;
import tablewright.platform.api.rows.Schema;
import tablewright.platform.api.rows.Scratch;

/** Writes a campaign as it is at one moment, while its people play on. */
@ApplicationScoped
class Exporter {
    @Inject
    Contents contents;

    @Inject
    VacantSeats seats;

    @Inject
    Campaigns campaigns;

    @Inject
    Scratch scratch;

    @Inject
    DataSource source;

    /** The file is whole before its first byte is sent, so a failure is an error and never half a download. */
    Response download(Membership dm) throws IOException, SQLException {
        var file = scratch.file();
        try {
            write(dm, file);
            String title = dm.campaignName() + " " + LocalDate.now(ZoneId.systemDefault());
            return ArchiveDownload.of(title, file, StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException | SQLException | RuntimeException failure) {
            Files.deleteIfExists(file);
            throw failure;
        }
    }

    private void write(Membership dm, Path file) throws IOException, SQLException {
        var people = new ArrayList<Details.Person>();
        campaigns
                .members(dm.campaignId())
                .forEach(it -> people.add(new Details.Person(it.accountId(), it.name(), it.isDm())));
        var awaitedPlayers = new HashMap<Long, Long>();
        for (var seat : seats.in(dm.campaignId())) {
            people.add(new Details.Person(seat.standIn(), seat.name, seat.dm));
            seat.characters.forEach(character -> awaitedPlayers.put(character, seat.standIn()));
        }
        try (var snapshot = DatabaseSnapshot.of(source)) {
            var database = snapshot.database();
            var schema = Schema.of(database);
            var parts = contents.in(schema);
            var details = new Details(dm.accountId(), revisionOf(dm.campaignId(), schema, database), people);
            var names = parts.stream().map(Contents.Part::name).toList();
            try (var archive = new ArchiveWriter(file, Manifest.of(ArchiveFormat.CAMPAIGN, schema, names, details))) {
                for (var part : parts) {
                    String rows = contents.rowsOf(dm.campaignId(), part.table());
                    archive.add(database, part.sql(), rows, row -> prepare(row, part.table(), awaitedPlayers));
                }
            }
        }
    }

    private static long revisionOf(long campaignId, Schema schema, Connection database)
            throws IOException, SQLException {
        return schema
                .table("live_channel")
                .list(database, "WHERE name = '" + Campaigns.channel(campaignId) + "'")
                .stream()
                .mapToLong(it -> it.number("revision"))
                .sum();
    }

    private static void prepare(Row row, CampaignTable table, Map<Long, Long> awaitedPlayers) {
        table.columns().forEach((column, how) -> {
            if (how instanceof Passage.Withheld it) row.set(column, it.blank());
            if (how instanceof Passage.Player && row.get(column) == null) {
                row.set(column, awaitedPlayers.get(row.number("id")));
            }
        });
    }
}
