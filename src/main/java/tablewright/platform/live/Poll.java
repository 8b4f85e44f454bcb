package tablewright.platform.live;

import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Finds the changes that other instances have made, more often than the scheduler could. */
@ApplicationScoped
class Poll {
    private static final int PAUSE_MILLIS = 250;

    @Inject
    Watchers watchers;

    @Inject
    DataSource database;

    private @Nullable Future<?> timer;

    void start(@Observes StartupEvent start, ScheduledExecutorService workers) {
        timer = workers.scheduleWithFixedDelay(this::look, PAUSE_MILLIS, PAUSE_MILLIS, TimeUnit.MILLISECONDS);
    }

    void stop(@Observes ShutdownEvent stop) {
        if (timer != null) timer.cancel(false);
    }

    private void look() {
        try {
            for (var channels : watchers.channelsInBatches()) look(channels);
        } catch (SQLException | RuntimeException | OutOfMemoryError failure) {
            // Anything thrown would end the timer for good.
            Log.error("Looking for changes failed", failure);
        }
    }

    /** In plain JDBC, because Hibernate translates a query with a list anew each time. */
    private void look(List<String> channels) throws SQLException {
        var marks = String.join(",", Collections.nCopies(channels.size(), "?"));
        try (var connection = database.getConnection();
                var query = connection.prepareStatement(
                        "SELECT name, revision FROM live_channel WHERE name IN (" + marks + ")")) {
            for (int i = 0; i < channels.size(); i++) query.setString(i + 1, channels.get(i));
            try (var rows = query.executeQuery()) {
                while (rows.next()) watchers.tell(rows.getString(1), rows.getLong(2));
            }
        }
    }
}
