package tablewright.platform.commands;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;

/** Forgets idempotency keys once no retry is plausible. */
@ApplicationScoped
class OldKeys {
    private static final Duration KEPT = Duration.ofDays(7);

    @Inject
    EntityManager database;

    @Scheduled(every = "1h", delayed = "5m")
    @Transactional
    void prune() {
        database.createQuery("delete from CommandKey where usedAt < :cutoff")
                .setParameter("cutoff", Instant.now().minus(KEPT))
                .executeUpdate();
    }
}
