package tablewright.platform.api;

import io.smallrye.mutiny.Multi;
import jakarta.ws.rs.sse.OutboundSseEvent;
import java.util.List;

/** Tells open pages that their view has changed. A channel is any name of up to 100 characters. */
public interface LiveUpdates {
    /**
     * Raises the channel's revision inside the caller's transaction; watchers hear of it after the commit. This locks
     * the channel until then, so bump several channels in a consistent order.
     */
    long bump(String channel);

    /** Several channels, in this order. */
    List<Long> bump(List<String> channels);

    /** Runs once the caller's transaction has committed, and before any watcher hears of it. It must not fail. */
    void onCommit(Runnable work);

    /** Takes the lock that {@link #bump} takes, and tells nobody: for a change that may turn out to be a secret. */
    void lock(String channel);

    /** Zero until the first bump. Read it before the state that a page shows, so that no change falls in between. */
    long revision(String channel);

    /** Those of several channels, at one moment. */
    List<Long> revisions(List<String> channels);

    /**
     * An event {@code changed}, holding only the revision, whenever that differs from what the viewer has seen. The
     * stream ends when the viewer's sign-in is revoked, and after a few minutes in any case, so that the access check
     * of the route that returns it is made again.
     */
    Multi<OutboundSseEvent> watch(String channel, long seen);

    /** Cancels a stream of another kind when those of {@link #watch} would end for a revoked sign-in or a restore. */
    Multi<OutboundSseEvent> whileSignedIn(Multi<OutboundSseEvent> stream);
}
