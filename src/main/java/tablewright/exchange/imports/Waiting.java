package tablewright.exchange.imports;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import tablewright.campaigns.api.Membership;
import tablewright.exchange.files.Upload;
import tablewright.platform.api.Refusal;

/** Imports that wait to be confirmed. A server that lacks a preview makes it again from the stored file and changes. */
@ApplicationScoped
class Waiting {
    private static final int MOST_TRIES = 3;

    @Inject
    PreviewStore store;

    @Inject
    PreviewCache cache;

    @Inject
    Previews previews;

    @Inject
    Saving saving;

    @Inject
    Progress progress;

    /** Gives its token. A file that is refused is not kept. */
    String keep(Membership member, Upload upload) throws IOException {
        var preview = previews.read(member, upload);
        String token = store.keep(member, upload);
        cache.put(token, preview);
        return token;
    }

    /** Empty until it is confirmed. */
    Optional<Receipt> receipt(Membership member, String token) {
        return store.receipt(member, token);
    }

    /** Runs the work on a member's own preview, with every change that is stored, one request at a time. */
    <T> T with(Membership member, String token, Function<Preview, T> work) {
        if (store.standing(member, token).receipt() != null) {
            throw Refusal.conflict("This import has been saved already. Reload the page.");
        }
        var preview = cache.find(token).orElseGet(() -> remade(member, token));
        synchronized (preview) {
            for (var change : store.changesAfter(token, preview.changes)) {
                previews.apply(member, preview, change);
                preview.changes++;
            }
            return work.apply(preview);
        }
    }

    private Preview remade(Membership member, String token) {
        try (var upload = store.file(token)) {
            var preview = previews.read(member, upload);
            cache.put(token, preview);
            return preview;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void change(Membership member, String token, Change change) {
        retry(() -> with(member, token, preview -> {
            previews.apply(member, preview, change);
            boolean stored = false;
            try {
                stored = store.add(token, preview.changes, change);
            } finally {
                if (stored) preview.changes++;
                else cache.forget(token);
            }
            return stored;
        }));
    }

    /** A second tap finds it saved, and does nothing. */
    void save(Membership member, String token) {
        retry(() -> receipt(member, token).isPresent()
                || with(member, token, preview -> {
                    try (var meter = progress.start(member)) {
                        return store.finish(token, preview.changes, () -> {
                            var saved = saving.save(member, preview, meter);
                            if (saved.isEmpty())
                                throw Refusal.badInput("Everything is skipped, so there is nothing to save.");
                            return Receipt.of(saved);
                        });
                    }
                }));
        cache.forget(token);
    }

    /** An attempt fails when another server was quicker. */
    private static void retry(BooleanSupplier attempt) {
        for (int tries = 1; !attempt.getAsBoolean(); tries++) {
            if (tries == MOST_TRIES)
                throw Refusal.conflict("The preview is being changed in another window. Try again.");
        }
    }
}
