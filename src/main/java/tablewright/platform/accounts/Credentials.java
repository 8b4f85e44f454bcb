package tablewright.platform.accounts;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Secrets;
import tablewright.platform.database.PlainReads;
import tablewright.platform.web.Caller;

/** Issues, recognizes and revokes sign-ins and API tokens. */
@ApplicationScoped
public class Credentials {
    static final int LONGEST_LABEL = 60;
    private static final String UNEXPIRED = "(c.expires_at IS NULL OR c.expires_at > ?)";

    @Inject
    EntityManager database;

    @Inject
    PlainReads reads;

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
        return reads
                .list(
                        "SELECT a.id, a.name, c.id FROM credential c JOIN account a ON a.id = c.account_id"
                                + " WHERE c.secret_hash = ? AND c.kind = ? AND " + UNEXPIRED,
                        List.of(Secrets.hash(secret), kind.name(), now()),
                        row -> new Caller.Identity(row.getLong(1), row.getString(2), row.getLong(3)))
                .stream()
                .findFirst();
    }

    /** Those of the given credentials that have been neither revoked nor outlived. */
    public Set<Long> stillValid(List<Long> ids) {
        return Set.copyOf(reads.among(
                "SELECT c.id FROM credential c WHERE " + UNEXPIRED + " AND c.id IN",
                List.of(now()),
                ids,
                row -> row.getLong(1)));
    }

    /** As Hibernate stores instants. */
    private static LocalDateTime now() {
        return LocalDateTime.now(ZoneOffset.UTC);
    }

    /** A line of the account page. */
    record Listed(long id, String label, Instant createdAt) {
        private static final DateTimeFormatter DAY =
                DateTimeFormatter.ofPattern("MMM d, yyyy", Locale.US).withZone(ZoneId.systemDefault());

        public String since() {
            return DAY.format(createdAt);
        }
    }

    List<Listed> list(long accountId, Credential.Kind kind) {
        return reads.list(
                "SELECT c.id, c.label, c.created_at FROM credential c WHERE c.account_id = ? AND c.kind = ? AND "
                        + UNEXPIRED + " ORDER BY c.id DESC",
                List.of(accountId, kind.name(), now()),
                row -> new Listed(
                        row.getLong(1),
                        row.getString(2),
                        row.getObject(3, LocalDateTime.class).toInstant(ZoneOffset.UTC)));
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
