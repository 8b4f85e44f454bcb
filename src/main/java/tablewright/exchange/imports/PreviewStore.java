package tablewright.exchange.imports;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.narayana.jta.runtime.TransactionConfiguration;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.Deflater;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.exchange.files.Upload;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Secrets;

/** Keeps each waiting import's file and changes in the database, so that any server can go on with it. */
@ApplicationScoped
class PreviewStore {
    private static final Duration KEPT = Duration.ofDays(1);
    private static final int MOST_FOR_A_MEMBER = 10;
    private static final int PART_BYTES = 2 << 20;

    @Inject
    EntityManager database;

    @Inject
    ObjectMapper json;

    record Standing(int changes, @Nullable String receipt) {}

    /** Gives its token. The member's oldest give way. */
    @Transactional
    String keep(Membership member, Upload upload) throws IOException {
        var preview = new ImportPreview();
        preview.token = Secrets.random();
        preview.campaignId = member.campaignId();
        preview.accountId = member.accountId();
        preview.madeAt = Instant.now();
        var parts = deflated(upload);
        database.persist(preview);
        database.createQuery(
                        "select token from ImportPreview where campaignId = ?1 and accountId = ?2 order by madeAt desc",
                        String.class)
                .setParameter(1, member.campaignId())
                .setParameter(2, member.accountId())
                .setFirstResult(MOST_FOR_A_MEMBER)
                .getResultList()
                .forEach(token -> update("delete from ImportPreview where token = ?1", token));
        for (var bytes : parts) {
            var part = new ImportPart();
            part.token = preview.token;
            part.deflated = bytes;
            database.persist(part);
        }
        return preview.token;
    }

    private static List<byte[]> deflated(Upload upload) throws IOException {
        var parts = new ArrayList<byte[]>();
        var deflater = new Deflater(Deflater.BEST_SPEED);
        try (var file = upload.bytes()) {
            for (var bytes = file.readNBytes(PART_BYTES); bytes.length > 0; bytes = file.readNBytes(PART_BYTES)) {
                deflater.reset();
                parts.add(new DeflaterInputStream(new ByteArrayInputStream(bytes), deflater, bytes.length)
                        .readAllBytes());
            }
        } finally {
            deflater.end();
        }
        return parts;
    }

    Upload file(String token) throws IOException {
        var parts = database.createQuery("select deflated from ImportPart where token = ?1 order by id", byte[].class)
                .setParameter(1, token)
                .getResultList();
        if (parts.isEmpty()) throw gone();
        var streams = parts.stream().map(it -> new InflaterInputStream(new ByteArrayInputStream(it)));
        try (var whole = new SequenceInputStream(Collections.enumeration(streams.toList()))) {
            return Upload.of(whole);
        }
    }

    /** Refuses a token that is not this member's. */
    Standing standing(Membership member, String token) {
        return database.createQuery(
                        "select changes, receipt from ImportPreview where token = ?1 and campaignId = ?2 and accountId = ?3",
                        Standing.class)
                .setParameter(1, token)
                .setParameter(2, member.campaignId())
                .setParameter(3, member.accountId())
                .getResultStream()
                .findFirst()
                .orElseThrow(PreviewStore::gone);
    }

    Optional<Receipt> receipt(Membership member, String token) {
        return Optional.ofNullable(standing(member, token).receipt()).map(it -> read(it, Receipt.class));
    }

    List<Change> changesAfter(String token, int known) {
        List<?> bodies = database.createNativeQuery(
                        "SELECT body FROM import_change WHERE token = ?1 AND place > ?2 ORDER BY place", String.class)
                .setParameter(1, token)
                .setParameter(2, known)
                .getResultList();
        return bodies.stream().map(it -> read((String) it, Change.class)).toList();
    }

    /** False if another server has changed or saved the preview since it had so many changes. */
    @Transactional
    boolean add(String token, int known, Change change) {
        if (!claim(token, known)) return false;
        database.createNativeQuery("INSERT INTO import_change (token, place, body) VALUES (?1, ?2, ?3)")
                .setParameter(1, token)
                .setParameter(2, known + 1)
                .setParameter(3, json.valueToTree(change).toString())
                .executeUpdate();
        return true;
    }

    /** Likewise. The saving runs in the transaction that stores its receipt, so it happens once. */
    @Transactional
    @TransactionConfiguration(timeout = Saving.MOST_SECONDS)
    boolean finish(String token, int known, Supplier<Receipt> saving) {
        if (!claim(token, known)) return false;
        String receipt = json.valueToTree(saving.get()).toString();
        update("update ImportPreview set receipt = ?2 where token = ?1", token, receipt);
        update("delete from ImportPart where token = ?1", token);
        return true;
    }

    private boolean claim(String token, int known) {
        return update(
                        "update ImportPreview set changes = changes + 1 where token = ?1 and changes = ?2 and receipt is null",
                        token,
                        known)
                > 0;
    }

    @Scheduled(every = "1h", delayed = "10m")
    @Transactional
    void prune() {
        update("delete from ImportPreview where madeAt < ?1", Instant.now().minus(KEPT));
    }

    private int update(String statement, Object... values) {
        var query = database.createQuery(statement);
        for (int i = 0; i < values.length; i++) query.setParameter(i + 1, values[i]);
        return query.executeUpdate();
    }

    private <T> T read(String stored, Class<T> type) {
        try {
            return json.readValue(stored, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Refusal gone() {
        return Refusal.notFound("This preview is no longer held. Import the file again.");
    }
}
