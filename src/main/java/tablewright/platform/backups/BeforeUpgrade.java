package tablewright.platform.backups;

import io.quarkus.flyway.FlywayConfigurationCustomizer;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.flywaydb.core.api.callback.Callback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jboss.logging.Logger;
import tablewright.platform.api.rows.Schema;

/** Makes a backup before the first migration of a start. Flyway holds its lock by then, so only one instance does. */
@Singleton
class BeforeUpgrade implements FlywayConfigurationCustomizer, Callback {
    private static final Logger LOG = Logger.getLogger(BeforeUpgrade.class);

    private final BackupFolder folder;
    private boolean done;

    BeforeUpgrade(BackupFolder folder) {
        this.folder = folder;
    }

    @Override
    public void customize(FluentConfiguration flyway) {
        flyway.callbacks(
                Stream.concat(Stream.of(flyway.getCallbacks()), Stream.of(this)).toArray(Callback[]::new));
    }

    @Override
    public boolean supports(Event event, Context context) {
        return event == Event.BEFORE_EACH_MIGRATE;
    }

    @Override
    public void handle(Event event, Context context) {
        if (done || context.getMigrationInfo().getVersion() == null) return;
        done = true;
        try {
            if (Schema.versionOf(context.getConnection()) == 0) return;
            var backup = folder.make(context.getConfiguration().getDataSource(), Backup.Reason.BEFORE_UPGRADE);
            LOG.info("Made " + folder.fileOf(backup) + " before upgrading the database");
        } catch (IOException failure) {
            throw refusal(folder.explain(failure));
        } catch (SQLException failure) {
            throw refusal("It could not be read (" + failure.getMessage() + ").");
        }
    }

    private static ConfigurationException refusal(String cause) {
        return new ConfigurationException(
                "The database was not upgraded, because it could not be backed up first. " + cause);
    }

    @Override
    public boolean canHandleInTransaction(Event event, Context context) {
        return true;
    }

    @Override
    public String getCallbackName() {
        return "backup";
    }
}
