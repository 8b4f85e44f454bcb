package tablewright.bestiary;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.concurrent.ExecutorService;

/** Reads the creatures in the background, so that neither the start nor the first search waits for them. */
@ApplicationScoped
class WarmUp {

    void readCreatures(@Observes StartupEvent started, BuiltInCreatures creatures, ExecutorService workers) {
        workers.execute(creatures::index);
    }
}
