package tablewright.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DurabilityTest {
    @Test
    void theEmbeddedDatabaseSyncsEachCommitThatWroteAndNoOther(@TempDir Path folder) throws SQLException {
        try (var connection = new UrlDriver()
                .connect("jdbc:h2:file:" + folder.resolve("db") + ";QUERY_STATISTICS=TRUE", new Properties())) {
            connection.setAutoCommit(false);
            commit(connection, "CREATE TABLE coin (id INT)");
            int before = syncs(connection);
            commit(connection, "INSERT INTO coin VALUES (1)");
            commit(connection, "SELECT * FROM coin");
            commit(connection, "DELETE FROM coin");
            assertThat(syncs(connection) - before).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void aMariaDbThatDelaysItsFlushIsRefused(int setting) {
        assertThatThrownBy(() -> FlushCheck.requireSyncedCommits(setting))
                .hasMessageContaining("innodb_flush_log_at_trx_commit=" + setting);
    }

    private static void commit(Connection connection, String sql) throws SQLException {
        try (var statement = connection.createStatement()) {
            statement.execute(sql);
        }
        connection.commit();
    }

    private static int syncs(Connection connection) throws SQLException {
        try (var statement = connection.createStatement();
                var result = statement.executeQuery(
                        "SELECT EXECUTION_COUNT FROM INFORMATION_SCHEMA.QUERY_STATISTICS WHERE SQL_STATEMENT = 'CHECKPOINT SYNC'")) {
            return result.next() ? result.getInt(1) : 0;
        }
    }
}
