package tablewright.exchange.campaigns;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import javax.sql.DataSource;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.rows.ArchiveFormat;
import tablewright.platform.api.rows.Archives;
import tablewright.platform.api.rows.Inserts;
import tablewright.platform.api.rows.Row;
import tablewright.platform.api.rows.Schema;
import tablewright.platform.api.rows.Scratch;

/** Makes a new campaign of a file, all or nothing, with whoever brings it as its DM. */
@ApplicationScoped
class Importer {
    private static final int LONGEST_WRITE_SECONDS = 900;

    /** Files take turns, so that together they need the memory of one. */
    private final Semaphore turn = new Semaphore(1, true);

    /** Nobody fills the disk with many uploads at once. */
    private final Set<Long> sending = ConcurrentHashMap.newKeySet();

    @Inject
    Contents contents;

    @Inject
    Archives archives;

    @Inject
    Scratch scratch;

    @Inject
    VacantSeats seats;

    @Inject
    Campaigns campaigns;

    @Inject
    Commands commands;

    @Inject
    DataSource source;

    /** Answers with the campaign's id. */
    long bringIn(Viewer importer, InputStream upload) throws IOException, SQLException {
        var file = scratch.file();
        try {
            receive(importer.accountId(), upload, file);
            turn.acquireUninterruptibly();
            try {
                return bringIn(importer, file);
            } finally {
                turn.release();
            }
        } finally {
            Files.deleteIfExists(file);
        }
    }

    private void receive(long accountId, InputStream upload, Path file) {
        if (!sending.add(accountId))
            throw Refusal.conflict("You are already sending a campaign file. Wait until that is done.");
        try {
            Scratch.receive(upload, file);
        } catch (IOException failure) {
            throw Refusal.badInput(
                    "The upload broke off, is over the limit of 2 GB, or found no room on the server’s disk.");
        } finally {
            sending.remove(accountId);
        }
    }

    private long bringIn(Viewer importer, Path file) throws IOException, SQLException {
        var schema = Schema.of(source);
        var parts = contents.in(schema);
        try (var archive = archives.open(file, ArchiveFormat.CAMPAIGN, schema)) {
            var details = Details.read(archive.manifest().details());
            var ids = Inspection.of(archive, parts);
            return QuarkusTransaction.requiringNew()
                    .timeout(LONGEST_WRITE_SECONDS)
                    .call(() -> commands.once(() -> {
                        long id = campaigns.create(importer, "Imported", null);
                        var people = new Arrival.Returning(
                                details.exportedBy(), importer.accountId(), seats.reserve(id, details));
                        try (var database = source.getConnection()) {
                            new Arrival(archive, ids, database, people).run(parts, id);
                            startChannel(id, details.revision(), schema, database);
                            return id;
                        } catch (IOException | SQLException failure) {
                            throw new IllegalStateException("A campaign could not be imported", failure);
                        }
                    }));
        }
    }

    private static void startChannel(long campaignId, long revision, Schema schema, Connection database)
            throws SQLException {
        try (var channels = Inserts.asTheyAre(database, schema.table("live_channel"))) {
            channels.add(new Row().set("name", Campaigns.channel(campaignId)).set("revision", revision));
            channels.flush();
        }
    }
}
