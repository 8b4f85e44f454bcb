package tablewright.platform.database;

import io.quarkus.flyway.FlywayConfigurationCustomizer;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.callback.Callback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/**
 * Lets a migration that failed be tried again at the next start. Neither database rolls back a change of the schema,
 * so Flyway would wait for a repair by hand; but each of our migrations passes over what it has already done.
 */
@Singleton
class FailedMigrations implements FlywayConfigurationCustomizer {
    @Override
    public void customize(FluentConfiguration flyway) {
        flyway.callbacks(Stream.concat(Stream.of(new Forget()), Stream.of(flyway.getCallbacks()))
                .toArray(Callback[]::new));
    }

    static final class Forget implements Callback {
        private static final String NO_SUCH_TABLE = "42S";

        @Override
        public boolean supports(Event event, Context context) {
            return event == Event.BEFORE_VALIDATE;
        }

        @Override
        public boolean canHandleInTransaction(Event event, Context context) {
            return true;
        }

        @Override
        public void handle(Event event, Context context) {
            try (var statement = context.getConnection().createStatement()) {
                statement.executeUpdate("DELETE FROM flyway_schema_history WHERE success = FALSE");
            } catch (SQLException failure) {
                boolean firstStart = String.valueOf(failure.getSQLState()).startsWith(NO_SUCH_TABLE);
                if (!firstStart) throw new FlywayException(failure);
            }
        }

        @Override
        public String getCallbackName() {
            return "forget failed migrations";
        }
    }
}
