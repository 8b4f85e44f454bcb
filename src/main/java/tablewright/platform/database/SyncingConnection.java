package tablewright.platform.database;

import java.sql.SQLException;
import java.util.Properties;
import org.h2.jdbc.JdbcConnection;

/** H2 never syncs a commit to disk by itself. This connection does, before a commit that wrote anything returns. */
final class SyncingConnection extends JdbcConnection {
    /** H2 takes {@code ./data} but not {@code data}. */
    private static final String BARE_RELATIVE_PATH = "^jdbc:h2:file:(?![/\\\\~]|[A-Za-z]:)";

    SyncingConnection(String url, Properties info) throws SQLException {
        super(url.replaceFirst(BARE_RELATIVE_PATH, "$0./"), info, null, null, false);
    }

    @Override
    public void commit() throws SQLException {
        boolean wrote = hasUncommittedChanges();
        super.commit();
        if (!wrote) return;
        try (var statement = createStatement()) {
            statement.execute("CHECKPOINT SYNC");
        }
    }

    private boolean hasUncommittedChanges() throws SQLException {
        try (var statement = prepareStatement("SELECT TRANSACTION_ID() IS NOT NULL");
                var result = statement.executeQuery()) {
            return result.next() && result.getBoolean(1);
        }
    }
}
