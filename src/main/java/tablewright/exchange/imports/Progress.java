package tablewright.exchange.imports;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Query;
import java.time.Duration;
import java.util.List;
import tablewright.campaigns.api.Membership;

/** How far each member's import has come, for their page to ask of any server while its request runs. */
@ApplicationScoped
class Progress {
    /** {@code total} is 0 while it is not known. */
    public record Step(String doing, int done, int total) {}

    private static final Step STARTING = new Step("Reading the file", 0, 0);
    private static final Duration PAUSE = Duration.ofMillis(400);
    private static final String OF_MEMBER = " FROM import_progress WHERE campaign_id = ?1 AND account_id = ?2";

    @Inject
    EntityManager database;

    /** Serves one request. An import that is over in a moment writes nothing. */
    final class Meter implements AutoCloseable {
        private final Membership member;
        private long toldAt = System.nanoTime();
        private boolean stored;

        private Meter(Membership member) {
            this.member = member;
        }

        void tell(String doing, int done, int total) {
            if (System.nanoTime() - toldAt < PAUSE.toNanos()) return;
            QuarkusTransaction.requiringNew()
                    .run(() -> query(member, """
                            INSERT INTO import_progress (campaign_id, account_id, doing, done, total)
                            VALUES (?1, ?2, ?3, ?4, ?5)
                            ON DUPLICATE KEY UPDATE doing = VALUES(doing), done = VALUES(done), total = VALUES(total)""")
                            .setParameter(3, doing)
                            .setParameter(4, done)
                            .setParameter(5, total)
                            .executeUpdate());
            stored = true;
            toldAt = System.nanoTime();
        }

        @Override
        public void close() {
            if (stored) {
                QuarkusTransaction.requiringNew()
                        .run(() -> query(member, "DELETE" + OF_MEMBER).executeUpdate());
            }
        }
    }

    Meter start(Membership member) {
        return new Meter(member);
    }

    Step of(Membership member) {
        List<?> rows = query(member, "SELECT doing, done, total" + OF_MEMBER).getResultList();
        return rows.stream()
                .map(Object[].class::cast)
                .map(row -> new Step((String) row[0], (Integer) row[1], (Integer) row[2]))
                .findFirst()
                .orElse(STARTING);
    }

    private Query query(Membership member, String statement) {
        return database.createNativeQuery(statement)
                .setParameter(1, member.campaignId())
                .setParameter(2, member.accountId());
    }
}
