package tablewright.platform.accounts;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Secrets;
import tablewright.platform.database.KeyLists;
import tablewright.platform.web.Caller;

/** Issues, recognizes and revokes sign-ins and API tokens. */
@ApplicationScoped
public class Credentials {
    static final int LONGEST_LABEL = 60;
    private static final String UNEXPIRED = "(c.expiresAt is null or c.expiresAt > :now)";

    @Inject
    EntityManager database;

    @Inject
    Caller caller;

    /** Always with a new secret, so that a cookie planted beforehand is worth nothing. */
    @Transactional
    void signIn(long accountId) {
        if (caller.isSignedIn()) revoke(caller.accountId(), caller.credentialId());
        var device = Devices.describe(caller.header("User-Agent"));
        var expiry = Instant.now().plus(Caller.SIGN_IN_LIFETIME);
        caller.giveBrowserSecret(issue(accountId, Credential.Kind.BROWSER, device, expiry));
    }

    @Transactional
    String issueToken(long accountId, String label) {
        return issue(accountId, Credential.Kind.TOKEN, label, null);
    }

    private String issue(long accountId, Credential.Kind kind, String label, @Nullable Instant expiresAt) {
        var secret = Secrets.random();
        var credential = new Credential();
        credential.accountId = accountId;
        credential.kind = kind;
        credential.label = label;
        credential.secretHash = Secrets.hash(secret);
        credential.createdAt = Instant.now();
        credential.expiresAt = expiresAt;
        database.persist(credential);
        return secret;
    }

    Optional<Caller.Identity> recognize(Credential.Kind kind, String secret) {
        return Optional.ofNullable(database.createQuery(
                        "select a.id, a.name, c.id from Credential c join Account a on a.id = c.accountId"
                                + " where c.secretHash = :hash and c.kind = :kind and " + UNEXPIRED,
                        Caller.Identity.class)
                .setParameter("hash", Secrets.hash(secret))
                .setParameter("kind", kind)
                .setParameter("now", Instant.now())
                .getSingleResultOrNull());
    }

    /** Those of the given credentials that have been neither revoked nor outlived. */
    public Set<Long> stillValid(List<Long> ids) {
        var now = Instant.now();
        return KeyLists.select(database, "select id, expiresAt from Credential where id in", Term.class, ids).stream()
                .filter(it -> it.expiresAt() == null || it.expiresAt().isAfter(now))
                .map(Term::id)
                .collect(Collectors.toSet());
    }

    record Term(long id, @Nullable Instant expiresAt) {}

    /** A line of the account page. */
    record Listed(long id, String label, Instant createdAt) {
        private static final DateTimeFormatter DAY =
                DateTimeFormatter.ofPattern("MMM d, yyyy", Locale.US).withZone(ZoneId.systemDefault());

        public String since() {
            return DAY.format(createdAt);
        }
    }

    List<Listed> list(long accountId, Credential.Kind kind) {
        return database.createQuery(
                        "select c.id, c.label, c.createdAt from Credential c where c.accountId = :account"
                                + " and c.kind = :kind and " + UNEXPIRED + " order by c.id desc",
                        Listed.class)
                .setParameter("account", accountId)
                .setParameter("kind", kind)
                .setParameter("now", Instant.now())
                .getResultList();
    }

    @Transactional
    void revoke(long accountId, long id) {
        database.createQuery("delete from Credential where accountId = :account and id = :id")
                .setParameter("account", accountId)
                .setParameter("id", id)
                .executeUpdate();
    }

    void revokeAll(long accountId) {
        database.createQuery("delete from Credential where accountId = :account")
                .setParameter("account", accountId)
                .executeUpdate();
    }

    /** A stream lasts only while the id that it was opened with is valid, on whichever instance it is. */
    void renumber(long accountId) {
        var held = database.createQuery("from Credential where accountId = :account order by id", Credential.class)
                .setParameter("account", accountId)
                .setLockMode(LockModeType.PESSIMISTIC_WRITE)
                .getResultList();
        held.forEach(database::detach);
        revokeAll(accountId);
        for (var credential : held) {
            credential.id = 0;
            database.persist(credential);
        }
    }

    @Scheduled(every = "24h", delayed = "5m")
    @Transactional
    void pruneExpired() {
        database.createQuery("delete from Credential where expiresAt < :now")
                .setParameter("now", Instant.now())
                .executeUpdate();
    }
}
