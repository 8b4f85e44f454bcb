package tablewright.platform.live;

import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Multi;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.transaction.TransactionSynchronizationRegistry;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.sse.Sse;
import java.time.Duration;
import java.util.List;
import tablewright.platform.accounts.Credentials;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Restored;
import tablewright.platform.web.Caller;

/** Keeps revisions in the database. Its own changes reach streams at once, other instances' by the {@link Poll}. */
@ApplicationScoped
class Channels implements LiveUpdates {
    private static final Duration STREAM_LIFETIME = Duration.ofMinutes(10);
    private static final String NEVER_BUMPED = "";

    @Inject
    Watchers watchers;

    @Inject
    ChannelRows rows;

    @Inject
    TransactionSynchronizationRegistry transaction;

    @Inject
    Credentials credentials;

    @Inject
    Caller caller;

    @Inject
    Sse events;

    @Override
    public long bump(String channel) {
        return bump(List.of(channel)).get(0);
    }

    @Override
    @Transactional(Transactional.TxType.MANDATORY)
    public List<Long> bump(List<String> channels) {
        var held = held();
        for (var channel : channels) {
            rows.raise(channel, 1);
            held.locked.add(channel);
            held.bumped.computeIfPresent(channel, (name, revision) -> revision + 1);
        }
        held.bumped.putAll(rows.read(
                channels.stream().filter(it -> !held.bumped.containsKey(it)).toList()));
        return channels.stream().map(held.bumped::get).toList();
    }

    @Override
    @Transactional(Transactional.TxType.MANDATORY)
    public void lock(String channel) {
        if (held().locked.add(channel)) rows.raise(channel, 0);
    }

    @Override
    public void onCommit(Runnable work) {
        held().beforeTelling.add(work);
    }

    private HeldChannels held() {
        if (transaction.getResource(HeldChannels.class) instanceof HeldChannels known) return known;
        var held = new HeldChannels(watchers);
        transaction.putResource(HeldChannels.class, held);
        transaction.registerInterposedSynchronization(held);
        return held;
    }

    @Override
    public long revision(String channel) {
        return revisions(List.of(channel)).get(0);
    }

    @Override
    public List<Long> revisions(List<String> channels) {
        return channels.stream().map(rows.read(channels)::get).toList();
    }

    @Override
    public Multi<OutboundSseEvent> watch(String channel, long seen) {
        long credentialId = caller.credentialId();
        // A change between this read and the subscription is found by the next poll.
        long current = revision(channel);
        return Multi.createFrom()
                .<OutboundSseEvent>emitter(stream -> {
                    var watcher = new Watcher(channel, credentialId, seen, stream, events);
                    watcher.start(current);
                    watchers.add(watcher);
                    stream.onTermination(() -> watchers.remove(watcher));
                })
                .select()
                .first(STREAM_LIFETIME);
    }

    @Override
    public Multi<OutboundSseEvent> whileSignedIn(Multi<OutboundSseEvent> stream) {
        long credentialId = caller.credentialId();
        return Multi.createFrom().emitter(out -> {
            var watcher = new Watcher(NEVER_BUMPED, credentialId, 0, out, events);
            watchers.add(watcher);
            var source = stream.subscribe().with(out::emit, out::fail, out::complete);
            out.onTermination(() -> {
                watchers.remove(watcher);
                source.cancel();
            });
        });
    }

    @Scheduled(
            every = "1s",
            concurrentExecution = Scheduled.ConcurrentExecution.SKIP,
            skipExecutionIf = Scheduled.ApplicationNotRunning.class)
    void endRevoked() {
        var open = watchers.all();
        var signedIn = credentials.stillValid(
                open.stream().map(watcher -> watcher.credentialId).distinct().toList());
        open.stream()
                .filter(watcher -> !signedIn.contains(watcher.credentialId))
                .forEach(Watcher::end);
    }

    void restored(@Observes Restored restored) {
        watchers.all().forEach(Watcher::endRestored);
    }

    @Scheduled(every = "20s")
    void keepAlive() {
        watchers.all().forEach(Watcher::keepAlive);
    }
}
