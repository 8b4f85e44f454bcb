package tablewright.platform.backups;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import tablewright.platform.api.Secrets;
import tablewright.platform.api.rows.Archive;
import tablewright.platform.api.rows.ArchiveFormat;
import tablewright.platform.api.rows.Inserts;
import tablewright.platform.api.rows.Row;
import tablewright.platform.api.rows.Schema;
import tablewright.platform.api.rows.SqlTable;
import tablewright.platform.database.DatabaseKind;

/**
 * Puts an archive's rows in place of the database's. It changes no table's shape, so it is one transaction on both
 * databases, and whatever goes wrong leaves all as it was.
 */
final class Replacement {
    private static final int LONGEST_WAIT_SECONDS = 30;

    private final Connection database;
    private final Schema schema;

    Replacement(Connection database, Schema schema) {
        this.database = database;
        this.schema = schema;
    }

    /** Answers with the backup of what was there, which is made once nobody can add to it. */
    Backup run(Archive archive, BackupFolder folder) throws IOException, SQLException {
        boolean embedded = DatabaseKind.isEmbedded(database);
        database.setAutoCommit(false);
        try {
            if (!embedded) lockTables();
            // On H2 the first write waits for those under way, and keeps all others out.
            execute("DELETE FROM last_restore");
            var safetyCopy = folder.make(database, schema, Backup.Reason.BEFORE_RESTORE);
            replace(archive);
            database.commit();
            return safetyCopy;
        } finally {
            database.rollback();
            if (!embedded) execute("UNLOCK TABLES");
            database.setAutoCommit(true);
        }
    }

    /** This waits for the transactions under way on every instance, and makes all later ones wait. */
    private void lockTables() throws SQLException {
        execute(schema.tables().keySet().stream()
                .map(it -> it + " WRITE")
                .collect(Collectors.joining(", ", "LOCK TABLES ", " WAIT " + LONGEST_WAIT_SECONDS)));
    }

    private void replace(Archive archive) throws IOException, SQLException {
        var passwords = passwords();
        var credentials = schema.table("credential").list(database, SqlTable.ALL);
        long revision = highestRevision();

        var childrenFirst = new ArrayList<>(schema.tables().keySet());
        Collections.reverse(childrenFirst);
        childrenFirst.removeAll(BackupFolder.BUILT_IN);
        for (String table : childrenFirst) execute("DELETE FROM " + table);
        for (var table : BackupFolder.tablesKept(schema)) archive.load(table, database);
        if (schema.table("account").list(database, "WHERE owner").isEmpty()) {
            throw ArchiveFormat.BACKUP.damaged("it has no owner, so nobody could sign in.");
        }

        keepSignIns(credentials, passwords);
        // Every page, however long it has slept, then finds that it is behind.
        execute("UPDATE live_channel SET revision = " + (Math.max(revision, highestRevision()) + 1));
        execute("INSERT INTO last_restore (stamp) VALUES ('" + Secrets.random() + "')");
    }

    /** Hashes are salted, so the same one means the same account, with a password that has not changed since. */
    private void keepSignIns(List<Row> credentials, Map<Long, String> passwordsBefore)
            throws IOException, SQLException {
        var passwords = passwords();
        try (var inserts = Inserts.asTheyAre(database, schema.table("credential"))) {
            for (var credential : credentials) {
                long account = credential.number("account_id");
                if (Objects.equals(passwords.get(account), passwordsBefore.get(account))) inserts.add(credential);
            }
            inserts.flush();
        }
    }

    private Map<Long, String> passwords() throws IOException, SQLException {
        return schema.table("account").list(database, SqlTable.ALL).stream()
                .collect(Collectors.toMap(it -> it.number("id"), it -> it.text("password_hash")));
    }

    private long highestRevision() throws SQLException {
        try (var query = database.prepareStatement("SELECT COALESCE(MAX(revision), 0) FROM live_channel");
                var found = query.executeQuery()) {
            found.next();
            return found.getLong(1);
        }
    }

    private void execute(String sql) throws SQLException {
        try (var statement = database.prepareStatement(sql)) {
            statement.execute();
        }
    }
}
