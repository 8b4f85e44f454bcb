package tablewright.encounters.forecast;

import io.quarkus.logging.Log;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.subscription.MultiEmitter;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.sse.Sse;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.forecast.runs.Desk;
import tablewright.encounters.forecast.runs.Sitting;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.rules.dice.BadInput;

/**
 * Sends a forecast to a page as server-sent events: {@code estimate}s of HTML, then {@code done} with the last, or
 * {@code refused} with a message. The stream is the forecast's only handle, so leaving the page ends it.
 */
@ApplicationScoped
class Broadcasts {
    private static final Duration TIME = Duration.ofSeconds(15);

    @Inject
    Desk desk;

    @Inject
    Sse events;

    @Inject
    LiveUpdates live;

    /** They only wait for the crew, and the desk bounds their number. */
    private final ExecutorService waiters = Executors.newCachedThreadPool();

    /** Runs a forecast that reports an {@code R}. */
    interface Work<R> {
        R run(Sitting sitting, Consumer<R> progress);
    }

    /** {@code view} is told whether the report is the last. */
    <R> Multi<OutboundSseEvent> of(Membership dm, Work<R> work, BiFunction<R, Boolean, TemplateInstance> view) {
        return live.whileSignedIn(Multi.createFrom().emitter(stream -> {
            try {
                var sitting = desk.open(dm.accountId(), TIME, () -> !stream.isCancelled());
                waiters.execute(() -> send(stream, sitting, work, view));
            } catch (Refusal busy) {
                stream.emit(events.newEvent("refused", busy.getMessage())).complete();
            }
        }));
    }

    private <R> void send(
            MultiEmitter<? super OutboundSseEvent> stream,
            Sitting sitting,
            Work<R> work,
            BiFunction<R, Boolean, TemplateInstance> view) {
        try (sitting) {
            var last = work.run(
                    sitting,
                    it -> stream.emit(
                            events.newEvent("estimate", view.apply(it, false).render())));
            stream.emit(events.newEvent("done", view.apply(last, true).render()));
        } catch (Refusal | BadInput refusal) {
            stream.emit(events.newEvent("refused", refusal.getMessage()));
        } catch (CancellationException left) {
            Log.debug("A forecast was given up");
        } catch (RuntimeException fault) {
            Log.error("A forecast failed", fault);
            stream.emit(events.newEvent("refused", "The forecast failed. The server's log says why."));
        } finally {
            stream.complete();
        }
    }

    @PreDestroy
    void close() {
        waiters.shutdownNow();
    }
}
