package tablewright.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;

/** What a start does with a database that an interrupted upgrade, or a newer version, has left. */
class MigrationsTest {
    private final String url = "jdbc:h2:mem:" + UUID.randomUUID() + ";MODE=MariaDB;DATABASE_TO_LOWER=TRUE";

    @Test
    void everyMigrationCanRunAgainAndANewerDatabaseIsRefused() throws SQLException {
        var configuration = Flyway.configure()
                .dataSource(url, "sa", "")
                .placeholderReplacement(false)
                .repeatableSqlMigrationPrefix("None")
                .ignoreMigrationPatterns(new String[0]);
        new FailedMigrations().customize(configuration);
        try (var connection = DriverManager.getConnection(url, "sa", "");
                var sql = connection.createStatement()) {
            int all = configuration.load().migrate().migrationsExecuted;
            var schema = schema(connection);
            sql.execute("UPDATE flyway_schema_history SET success = FALSE WHERE type = 'SQL'");
            assertThat(configuration.load().migrate().migrationsExecuted).isEqualTo(all);
            assertThat(schema(connection)).isEqualTo(schema);

            sql.execute("INSERT INTO flyway_schema_history SELECT 9999, '9999', description, type, script, checksum,"
                    + " installed_by, installed_on, execution_time, success FROM flyway_schema_history"
                    + " WHERE version = '1'");
            assertThat(StartFailures.explain(catchThrowable(configuration.load()::migrate)))
                    .hasValueSatisfying(why -> assertThat(why).contains("newer version"));
        }
    }

    /** How many columns and constraints there are, so that one which is added twice shows. */
    private static List<Integer> schema(Connection connection) throws SQLException {
        try (var sql = connection.createStatement();
                var counts = sql.executeQuery("SELECT (SELECT COUNT(*) FROM information_schema.columns),"
                        + " (SELECT COUNT(*) FROM information_schema.table_constraints)")) {
            counts.next();
            return List.of(counts.getInt(1), counts.getInt(2));
        }
    }
}
