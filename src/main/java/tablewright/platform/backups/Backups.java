package tablewright.platform.backups;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import javax.sql.DataSource;
import org.jboss.logging.Logger;
import tablewright.platform.api.Accounts;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.rows.Archive;
import tablewright.platform.api.rows.ArchiveDownload;
import tablewright.platform.api.rows.ArchiveFormat;
import tablewright.platform.api.rows.Archives;
import tablewright.platform.api.rows.Schema;
import tablewright.platform.api.rows.Scratch;

/** What the owner does with backups. Each method refuses anybody else. */
@ApplicationScoped
class Backups {
    private static final Logger LOG = Logger.getLogger(Backups.class);

    @Inject
    BackupFolder folder;

    @Inject
    Archives archives;

    @Inject
    LastRestore lastRestore;

    @Inject
    DataSource database;

    @Inject
    Accounts accounts;

    @Inject
    Viewer viewer;

    List<Backup> list() throws IOException {
        requireOwner();
        return folder.list();
    }

    Backup make() throws SQLException {
        requireOwner();
        try {
            return folder.make(database, Backup.Reason.BY_HAND);
        } catch (IOException failure) {
            throw Refusal.conflict("No backup was made. " + folder.explain(failure));
        }
    }

    Response download(String name) throws IOException {
        var backup = find(name);
        return ArchiveDownload.of(backup.name().replace(".zip", ""), folder.fileOf(backup));
    }

    void delete(String name) throws IOException {
        folder.delete(find(name));
    }

    /** Keeps it only if all of its rows can be read. */
    Backup upload(InputStream body) throws SQLException {
        requireOwner();
        try {
            return folder.add(Backup.Reason.UPLOADED, file -> {
                Scratch.receive(body, file);
                return check(file);
            });
        } catch (IOException failure) {
            throw Refusal.conflict(
                    "The upload broke off, or could not be stored in " + folder.path + " (" + failure + ").");
        }
    }

    private Instant check(Path file) throws IOException, SQLException {
        var schema = Schema.of(database);
        try (var archive = archives.open(file, ArchiveFormat.BACKUP, schema)) {
            for (var table : BackupFolder.tablesKept(schema)) archive.read(table, row -> {});
            return archive.manifest().created();
        }
    }

    /** Answers with the backup of what was there before. */
    Backup restore(String name) throws IOException, SQLException {
        var backup = find(name);
        var schema = Schema.of(database);
        lastRestore.begin();
        try (var archive = archives.open(folder.fileOf(backup), ArchiveFormat.BACKUP, schema);
                var connection = database.getConnection()) {
            var safetyCopy = replace(connection, schema, archive);
            lastRestore.catchUp(connection);
            LOG.info("Restored " + backup.name() + ". What was there before is in " + safetyCopy.name());
            return safetyCopy;
        } finally {
            lastRestore.end();
        }
    }

    private Backup replace(Connection connection, Schema schema, Archive archive) {
        try {
            return new Replacement(connection, schema).run(archive, folder);
        } catch (IOException failure) {
            throw Refusal.conflict("Nothing was restored, because what is here could not be backed up first. "
                    + folder.explain(failure));
        } catch (SQLException failure) {
            LOG.error("A restore failed", failure);
            throw Refusal.conflict("The database could not finish the restore (" + failure.getMessage() + ").");
        }
    }

    private Backup find(String name) throws IOException {
        requireOwner();
        return folder.find(name);
    }

    private void requireOwner() {
        if (!accounts.isOwner(viewer.accountId())) throw Refusal.forbidden("Backups are for the server’s owner alone.");
    }
}
