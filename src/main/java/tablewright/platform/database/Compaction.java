package tablewright.platform.database;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import javax.sql.DataSource;

/** Keeps the embedded file in proportion to what it holds, in steps that nobody notices. */
@ApplicationScoped
class Compaction {
    private static final long SMALL_ENOUGH_BYTES = 16 << 20;

    private final boolean embedded = DatabaseKind.isEmbedded();

    @Inject
    DataSource database;

    @Scheduled(
            every = "1s",
            concurrentExecution = Scheduled.ConcurrentExecution.SKIP,
            skipExecutionIf = Scheduled.ApplicationNotRunning.class)
    void step() throws SQLException {
        if (!embedded) return;
        try (var connection = database.getConnection()) {
            SyncingConnection.compact(connection, SMALL_ENOUGH_BYTES);
        }
    }
}
