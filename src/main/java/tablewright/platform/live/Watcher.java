package tablewright.platform.live;

import io.smallrye.mutiny.subscription.MultiEmitter;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.sse.Sse;

/** One open stream, and what it has been told. */
final class Watcher {
    final String channel;
    final long credentialId;
    private final MultiEmitter<? super OutboundSseEvent> stream;
    private final Sse events;
    private long told;

    Watcher(String channel, long credentialId, long seen, MultiEmitter<? super OutboundSseEvent> stream, Sse events) {
        this.channel = channel;
        this.credentialId = credentialId;
        this.told = seen;
        this.stream = stream;
        this.events = events;
    }

    /** A page can be ahead of the database after a backup was restored, so any difference counts here. */
    synchronized void start(long revision) {
        if (revision != told) send(revision);
    }

    /** Commits and polls report out of order, so only a later revision counts here. */
    synchronized void tell(long revision) {
        if (revision > told) send(revision);
    }

    /** A named event, because a page cannot see comments and so could not notice a dead connection. */
    void keepAlive() {
        stream.emit(events.newEvent("alive", "1"));
    }

    /** Revisions start again after a restore, so the page must be loaded anew. */
    void endRestored() {
        stream.emit(events.newEvent("restored", "1")).complete();
    }

    void end() {
        stream.complete();
    }

    private void send(long revision) {
        told = revision;
        stream.emit(events.newEvent("changed", Long.toString(revision)));
    }
}
