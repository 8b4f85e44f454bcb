package tablewright.platform.backups;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Makes a backup whenever the last daily one is a day old, so a laptop that runs once a week gets one too. */
@ApplicationScoped
class DailyBackups {
    private static final Logger LOG = Logger.getLogger(DailyBackups.class);
    private static final Duration DAY = Duration.ofDays(1);

    private final BackupFolder folder;
    private final DataSource database;
    private final int kept;
    private volatile String trouble = "";

    DailyBackups(
            BackupFolder folder, DataSource database, @ConfigProperty(name = "tablewright.daily-backups") int kept) {
        this.folder = folder;
        this.database = database;
        this.kept = kept;
    }

    /** How many are kept. With 0, none is made. */
    int kept() {
        return kept;
    }

    /** Why the last one could not be made, or empty. */
    String trouble() {
        return trouble;
    }

    @Scheduled(every = "10m", delayed = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void check() {
        try {
            if (kept > 0) makeIfDue(Instant.now());
            folder.rotate(kept);
            trouble = "";
        } catch (IOException failure) {
            report(folder.explain(failure));
        } catch (SQLException failure) {
            report("The database could not be read (" + failure.getMessage() + ").");
        }
    }

    private void report(String cause) {
        trouble = "The daily backup failed, and is tried again every ten minutes. " + cause;
        LOG.error(trouble);
    }

    /** Of the instances that share a folder, the one that gets its lock makes the backup. */
    void makeIfDue(Instant now) throws IOException, SQLException {
        if (!isDue(now) || !hasCampaigns()) return;
        var lockFile = Files.createDirectories(folder.path).resolve("daily.lock");
        try (var file = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                var lock = file.tryLock()) {
            if (lock != null && isDue(now))
                LOG.info("Made " + folder.make(database, Backup.Reason.DAILY).name());
        }
    }

    /** One from the future, made while the clock was wrong, must not put off all the others. */
    private boolean isDue(Instant now) throws IOException {
        return Rotation.madeFor(Backup.Reason.DAILY, folder.list()).stream()
                .noneMatch(it -> Duration.between(it.madeAt(), now).abs().compareTo(DAY) < 0);
    }

    /** A server that has lost its database starts empty, and its backups must not push out those that matter. */
    private boolean hasCampaigns() throws SQLException {
        try (var connection = database.getConnection();
                var query = connection.prepareStatement("SELECT id FROM campaign LIMIT 1");
                var found = query.executeQuery()) {
            return found.next();
        }
    }
}
