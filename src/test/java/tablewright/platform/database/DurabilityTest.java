package tablewright.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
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

    @Test
    void aSecondWriterWaitsForTheFirstButAReaderDoesNot(@TempDir Path folder) throws Exception {
        var file = folder.resolve("db").toString();
        try (var first = open(file);
                var second = open(file)) {
            commit(first, "CREATE TABLE coin (id INT)");
            first.prepareStatement("INSERT INTO coin VALUES (1)").execute();
            var seen = new CopyOnWriteArrayList<Integer>();
            var work = new FutureTask<>(() -> {
                seen.add(number(second, "SELECT COUNT(*) FROM coin"));
                commit(second, "INSERT INTO coin VALUES (2)");
                return seen.add(number(second, "SELECT COUNT(*) FROM coin"));
            });
            var thread = new Thread(work);
            thread.start();
            await().until(() -> work.isDone() || thread.getState() == Thread.State.TIMED_WAITING);
            assertThat(seen).containsExactly(0);
            first.commit();
            work.get();
            assertThat(seen).containsExactly(0, 2);
        }
    }

    /** Each row leaves a chunk of the file with one page in use. */
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "An open database file cannot be copied")
    void compactionShrinksTheOpenFileAndACrashAfterItKeepsEverything(@TempDir Path folder) throws Exception {
        var file = folder.resolve("db.mv.db");
        try (var connection = open(folder.resolve("db") + ";WRITE_DELAY=0;RETENTION_TIME=0")) {
            commit(connection, "CREATE TABLE line (id INT AUTO_INCREMENT PRIMARY KEY, words VARCHAR)");
            commit(connection, "CREATE TABLE state (words VARCHAR) AS SELECT ''");
            for (int line = 0; line < 100; line++) {
                connection
                        .prepareStatement("UPDATE state SET words = SPACE(100000)")
                        .execute();
                commit(connection, "INSERT INTO line (words) VALUES (SPACE(9000))");
            }
            long before = Files.size(file);
            for (int step = 0; step < 20; step++) SyncingConnection.compact(connection, 0);
            assertThat(Files.size(file)).isLessThan(before / 3);
            Files.copy(file, folder.resolve("crashed.mv.db"));
        }
        try (var recovered = open(folder.resolve("crashed").toString())) {
            assertThat(number(recovered, "SELECT SUM(LENGTH(words)) FROM line")).isEqualTo(900_000);
        }
    }

    @Test
    void compactionAlsoMovesTheLargeChunksOfALongTransaction(@TempDir Path folder) throws Exception {
        try (var connection = open(folder.resolve("db") + ";WRITE_DELAY=0;RETENTION_TIME=0")) {
            commit(connection, "CREATE TABLE line (id INT PRIMARY KEY, words VARCHAR)");
            commit(connection, "CREATE TABLE state (words VARCHAR) AS SELECT SPACE(20000) FROM SYSTEM_RANGE(1, 600)");
            commit(connection, "INSERT INTO line SELECT n, SPACE(20000) FROM SYSTEM_RANGE(1, 100) numbers(n)");
            commit(connection, "DROP TABLE state");
            for (int id = 101; id < 110; id++) commit(connection, "INSERT INTO line VALUES (" + id + ", '')");
            for (int step = 0; step < 20; step++) SyncingConnection.compact(connection, 0);
            assertThat(Files.size(folder.resolve("db.mv.db"))).isLessThan(8_000_000);
        }
    }

    /** A text as long as an array can be runs out of memory at once, without using any. */
    @Test
    void afterRunningOutOfMemoryTheEmbeddedDatabaseOpensAgain(@TempDir Path folder) throws SQLException {
        var file = folder.resolve("db") + ";WRITE_DELAY=0;TRACE_LEVEL_FILE=0";
        var first = open(file);
        var idle = open(file);
        commit(first, "CREATE TABLE coin (id INT)");
        commit(first, "INSERT INTO coin VALUES (1)");
        first.prepareStatement("INSERT INTO coin VALUES (2)").execute();
        assertThatThrownBy(() -> number(first, "SELECT LENGTH(SPACE(2147483646 + id)) FROM coin WHERE id = 1"))
                .satisfies(failure -> assertThat(Outage.of(failure)).contains(Outage.OUT_OF_MEMORY));
        assertThat(idle.isValid(1)).isFalse();
        try (var reopened = open(file)) {
            var unused = catchThrowable(first::close);
            unused = catchThrowable(idle::close);
            commit(reopened, "INSERT INTO coin VALUES (4)");
            try (var another = open(file)) {
                assertThat(number(another, "SELECT SUM(id) FROM coin")).isEqualTo(5);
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
        try (var statement = connection.prepareStatement(sql)) {
            statement.execute();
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
        try (var statement = connection.prepareStatement(query);
                var result = statement.executeQuery()) {
            return result.next() ? result.getInt(1) : 0;
        }
    }
}
