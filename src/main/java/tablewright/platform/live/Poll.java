package tablewright.platform.live;

import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tablewright.platform.database.DatabaseKind;

/** Finds the changes that other instances have made, more often than the scheduler could. */
@ApplicationScoped
class Poll {
    private static final int PAUSE_MILLIS = 250;

    private final boolean alone = DatabaseKind.isEmbedded();

    @Inject
    Watchers watchers;

    @Inject
    ChannelRows rows;

    private @Nullable Future<?> timer;

    void start(@Observes StartupEvent start, ScheduledExecutorService workers) {
        timer = workers.scheduleWithFixedDelay(this::tick, PAUSE_MILLIS, PAUSE_MILLIS, TimeUnit.MILLISECONDS);
    }

    void stop(@Observes ShutdownEvent stop) {
        if (timer != null) timer.cancel(false);
    }

    /** With no other instance, only a stream that has just opened can have missed a change. */
    private void tick() {
        var newlyWatched = watchers.takeNewChannels();
        var channels = alone ? newlyWatched : watchers.channels();
        try {
            look(channels);
        } catch (RuntimeException | OutOfMemoryError failure) {
            watchers.countAsNew(newlyWatched);
            // Anything thrown would end the timer for good.
            Log.error("Looking for changes failed", failure);
        }
    }

    void look(List<String> channels) {
        rows.read(channels).forEach(watchers::tell);
    }
}
