package tablewright.platform.live;

import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Multi;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.sse.Sse;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import tablewright.platform.accounts.Credentials;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Restored;
import tablewright.platform.web.Caller;

/** Keeps revisions in the database. Its own changes reach streams at once, other instances' by the {@link Poll}. */
@ApplicationScoped
class Channels implements LiveUpdates {
    private static final Duration STREAM_LIFETIME = Duration.ofMinutes(10);

    @Inject
    Watchers watchers;

    @Inject
    EntityManager database;

    @Inject
    TransactionSynchronizationRegistry transaction;

    @Inject
    Credentials credentials;

    @Inject
    Caller caller;

    @Inject
    Sse events;

    @Override
    @Transactional(Transactional.TxType.MANDATORY)
    public long bump(String channel) {
        database.createNativeQuery("""
                        INSERT INTO live_channel (name, revision) VALUES (:name, 1)
                        ON DUPLICATE KEY UPDATE revision = revision + 1""").setParameter("name", channel).executeUpdate();
        long revision = revision(channel);
        transaction.registerInterposedSynchronization(new Synchronization() {
            @Override
            public void beforeCompletion() {}

            @Override
            public void afterCompletion(int status) {
                if (status == Status.STATUS_COMMITTED) watchers.tell(channel, revision);
            }
        });
        return revision;
    }

    @Override
    @Transactional(Transactional.TxType.MANDATORY)
    public void lock(String channel) {
        database.createNativeQuery("""
                        INSERT INTO live_channel (name, revision) VALUES (:name, 0)
                        ON DUPLICATE KEY UPDATE revision = revision""").setParameter("name", channel).executeUpdate();
    }

    @Override
    public long revision(String channel) {
        var revision = database.createQuery("select revision from LiveChannel where name = :name", Long.class)
                .setParameter("name", channel)
                .getSingleResultOrNull();
        return revision == null ? 0 : revision;
    }

    @Override
    public Revisions revisions(String first, String second) {
        var found = database
                .createQuery("select name, revision from LiveChannel where name in (:first, :second)", Revision.class)
                .setParameter("first", first)
                .setParameter("second", second)
                .getResultList()
                .stream()
                .collect(Collectors.toMap(Revision::channel, Revision::number));
        return new Revisions(found.getOrDefault(first, 0L), found.getOrDefault(second, 0L));
    }

    record Revision(String channel, long number) {}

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

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void endRevoked() {
        watchers.allInBatches().forEach(this::endRevokedAmong);
    }

    private void endRevokedAmong(List<Watcher> open) {
        var signedIn = credentials.stillValid(
                open.stream().map(watcher -> watcher.credentialId).collect(Collectors.toSet()));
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
