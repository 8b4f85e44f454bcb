package tablewright.platform.accounts;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Secrets;

/** Issues and spends set-up links and password links. */
@ApplicationScoped
class OneTimeLinks {
    private static final Duration LIFETIME = Duration.ofDays(1);

    @Inject
    EntityManager database;

    @Transactional
    String issueSetup() {
        return "/setup/" + issue(null);
    }

    @Transactional
    String issuePassword(long accountId) {
        cancel(accountId);
        return "/password/" + issue(accountId);
    }

    private String issue(@Nullable Long accountId) {
        var secret = Secrets.random();
        var link = new OneTimeLink();
        link.secretHash = Secrets.hash(secret);
        link.accountId = accountId;
        link.expiresAt = Instant.now().plus(LIFETIME);
        database.persist(link);
        return secret;
    }

    void requireSetup(String secret) {
        if (find(secret).filter(link -> link.accountId == null).isEmpty()) {
            throw Refusal.notFound("This set-up link has expired. Restart Tablewright, and it prints a new one.");
        }
    }

    /** The account whose password the link sets. */
    long accountOf(String secret) {
        return find(secret).map(link -> link.accountId).orElseThrow(OneTimeLinks::spent);
    }

    /** Of two requests that spend one link, only the first deletes a row. */
    void spend(String secret) {
        int deleted = database.createQuery("delete from OneTimeLink where secretHash = :hash")
                .setParameter("hash", Secrets.hash(secret))
                .executeUpdate();
        if (deleted == 0) throw spent();
    }

    void cancel(long accountId) {
        database.createQuery("delete from OneTimeLink where accountId = :account")
                .setParameter("account", accountId)
                .executeUpdate();
    }

    private Optional<OneTimeLink> find(String secret) {
        return Optional.ofNullable(database.find(OneTimeLink.class, Secrets.hash(secret)))
                .filter(link -> link.expiresAt.isAfter(Instant.now()));
    }

    private static Refusal spent() {
        return Refusal.notFound("This link has been used or has expired. Ask for a new one.");
    }
}
