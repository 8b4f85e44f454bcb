package tablewright.platform.commands;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Secrets;
import tablewright.platform.web.Caller;

/** Keeps each key beside its command's result, written in the command's own transaction. */
@RequestScoped
class KeyedCommands implements Commands {
    /** Not stored, which saves a statement. */
    private static final long NO_RESULT = 0;

    @Inject
    EntityManager database;

    @Inject
    Caller caller;

    @Inject
    RequestDigest request;

    private boolean running;

    @Override
    @Transactional
    public long once(LongSupplier work) {
        var key = caller.idempotencyKey();
        if (key == null || running) return work.getAsLong();
        var keyHash = Secrets.hash(caller.accountId() + " " + key);
        var earlier = claim(keyHash);
        if (earlier != null) return earlier;
        running = true;
        try {
            long result = work.getAsLong();
            if (result != NO_RESULT) {
                database.createQuery("update CommandKey set result = :result where keyHash = :hash")
                        .setParameter("result", result)
                        .setParameter("hash", keyHash)
                        .executeUpdate();
            }
            return result;
        } finally {
            running = false;
        }
    }

    /** Null for a new key. The upsert waits for a twin that is still running, so what is read afterwards is final. */
    private @Nullable Long claim(String keyHash) {
        var requestHash = request.finish();
        // Both databases count an inserted row once and a changed one twice, so a duplicate is always changed.
        int rows = database.createNativeQuery("""
                        INSERT INTO command_key (key_hash, request_hash, used_at) VALUES (:hash, :request, :now)
                        ON DUPLICATE KEY UPDATE used_at = TIMESTAMPADD(MICROSECOND, 1, used_at)""")
                .setParameter("hash", keyHash)
                .setParameter("request", requestHash)
                .setParameter("now", Instant.now())
                .executeUpdate();
        if (rows == 1) return null;
        var use = database.createQuery(
                        "select requestHash, result from CommandKey where keyHash = :hash", FirstUse.class)
                .setParameter("hash", keyHash)
                .getSingleResult();
        if (!use.requestHash().equals(requestHash)) {
            throw Refusal.conflict(
                    caller.isApi()
                            ? "This Idempotency-Key was already used for a different request. Send a new one."
                            : "This form was already saved as it was first sent. Reload the page to see it.");
        }
        return Objects.requireNonNullElse(use.result(), NO_RESULT);
    }

    record FirstUse(String requestHash, @Nullable Long result) {}
}
