package tablewright.platform.database;

import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.sql.SQLException;
import javax.sql.DataSource;

/** Refuses to start on a MariaDB that acknowledges commits before they are on disk. */
@ApplicationScoped
class FlushCheck {
    void atStart(@Observes StartupEvent start, DataSource database) throws SQLException {
        if (DatabaseKind.isEmbedded()) return;
        try (var connection = database.getConnection();
                var statement = connection.createStatement();
                var result = statement.executeQuery("SELECT @@innodb_flush_log_at_trx_commit")) {
            result.next();
            requireSyncedCommits(result.getInt(1));
        }
    }

    static void requireSyncedCommits(int setting) {
        if (setting == 1 || setting == 3) return;
        throw new ConfigurationException("MariaDB has innodb_flush_log_at_trx_commit=" + setting
                + ", so a power cut could lose saved changes. Set it to 1, its default.");
    }
}
