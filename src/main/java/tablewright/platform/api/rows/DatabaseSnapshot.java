package tablewright.platform.api.rows;

import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import tablewright.platform.database.DatabaseKind;

/** The whole database as it was at one moment. Reading it holds nobody up, and shows no later change. */
public final class DatabaseSnapshot implements AutoCloseable {
    private final Connection database;

    private DatabaseSnapshot(Connection database) {
        this.database = database;
    }

    /** Call it outside any transaction. The moment is that of the first query. */
    public static DatabaseSnapshot of(DataSource source) throws SQLException {
        var database = source.getConnection();
        try {
            // Repeatable read covers one table at a time on H2, and serializable takes locks on MariaDB.
            database.setTransactionIsolation(
                    DatabaseKind.isEmbedded(database)
                            ? Connection.TRANSACTION_SERIALIZABLE
                            : Connection.TRANSACTION_REPEATABLE_READ);
            database.setAutoCommit(false);
            return new DatabaseSnapshot(database);
        } catch (SQLException e) {
            database.close();
            throw e;
        }
    }

    public Connection database() {
        return database;
    }

    @Override
    public void close() throws SQLException {
        try (database) {
            database.rollback();
        }
    }
}
