package tablewright.bestiary;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Reads the creatures just after the start, so that neither the start nor the first search waits for them. */
@ApplicationScoped
class WarmUp {
    @SuppressWarnings("FutureReturnValueIgnored") // A failure comes again at the first search, which reports it.
    void readCreatures(@Observes StartupEvent started, BuiltInCreatures creatures, ScheduledExecutorService workers) {
        workers.schedule(creatures::index, 1, TimeUnit.SECONDS);
    }
}
