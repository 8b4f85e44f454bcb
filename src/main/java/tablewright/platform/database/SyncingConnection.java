package tablewright.platform.database;

import java.sql.SQLException;
import java.util.Properties;
import org.h2.jdbc.JdbcConnection;

/** H2 never syncs a commit to disk by itself. This connection does, before a commit that wrote anything returns. */
final class SyncingConnection extends JdbcConnection {
    SyncingConnection(String url, Properties info) throws SQLException {
        super(url, info, null, null, false);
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
