package tablewright.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DurabilityTest {
    @Test
    void theEmbeddedDatabaseSyncsEachCommitThatWroteAndNoOther(@TempDir Path folder) throws SQLException {
        try (var connection = open(folder.resolve("db") + ";QUERY_STATISTICS=TRUE")) {
            commit(connection, "CREATE TABLE coin (id INT)");
            int before = syncs(connection);
            commit(connection, "INSERT INTO coin VALUES (1)");
            commit(connection, "SELECT * FROM coin");
            commit(connection, "DELETE FROM coin");
            assertThat(syncs(connection) - before).isEqualTo(2);
        }
    }

    /** A copy of the open file is what a crash would leave. With no retention, space is reused from the start. */
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "An open database file cannot be copied")
    void aCrashAfterAnyCommitKeepsThatCommit(@TempDir Path folder) throws SQLException, IOException {
        try (var connection = open(folder.resolve("db") + ";WRITE_DELAY=0;RETENTION_TIME=0")) {
            commit(connection, "CREATE TABLE coin (id INT)");
            for (int coins = 1; coins <= 60; coins++) {
                commit(connection, "INSERT INTO coin VALUES (1)");
                Files.copy(folder.resolve("db.mv.db"), folder.resolve(coins + ".mv.db"));
                try (var recovered = open(folder.resolve(Integer.toString(coins)) + ";MAX_COMPACT_TIME=0")) {
                    assertThat(number(recovered, "SELECT COUNT(*) FROM coin")).isEqualTo(coins);
                }
            }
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

    private static Connection open(String file) throws SQLException {
        var connection = new UrlDriver().connect("jdbc:h2:file:" + file, new Properties());
        connection.setAutoCommit(false);
        return connection;
    }

    private static int syncs(Connection connection) throws SQLException {
        return number(
                connection,
                "SELECT EXECUTION_COUNT FROM INFORMATION_SCHEMA.QUERY_STATISTICS WHERE SQL_STATEMENT = 'CHECKPOINT SYNC'");
    }

    private static int number(Connection connection, String query) throws SQLException {
        try (var statement = connection.createStatement();
                var result = statement.executeQuery(query)) {
            return result.next() ? result.getInt(1) : 0;
        }
    }
}
