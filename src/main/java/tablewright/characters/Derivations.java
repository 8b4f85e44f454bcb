package tablewright.characters;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.logging.Log;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import tablewright.equipment.api.Inventory;
import tablewright.rules.build.Library;
import tablewright.rules.paper.ExplainedSheet;

/** Keeps what was last worked out for each character, for as long as all that it came from is the same. */
@ApplicationScoped
class Derivations {
    private final Cache<Long, Derivation> kept = Caffeine.newBuilder()
            .maximumSize(80)
            .expireAfterAccess(Duration.ofHours(1))
            .build();

    /** The campaigns whose characters are being worked out again in the background. */
    private final Set<Long> catchingUp = ConcurrentHashMap.newKeySet();

    private final ScheduledExecutorService workers;

    Derivations(ScheduledExecutorService workers) {
        this.workers = workers;
    }

    record Derivation(long campaignId, String facts, Library library, Loadout loadout, ExplainedSheet numbers) {
        static Derivation of(long campaignId, String facts, Inventory inventory, Library library) {
            return of(campaignId, facts, library, new Loadout(StoredFacts.read(facts), inventory, library));
        }

        private static Derivation of(long campaignId, String facts, Library library, Loadout loadout) {
            return new Derivation(
                    campaignId, facts, library, loadout, loadout.sheet().under(library.rules()));
        }

        Derivation carrying(Inventory other) {
            return of(campaignId, facts, library, loadout.with(other));
        }

        Derivation under(Library other) {
            return of(campaignId, facts, loadout.inventory(), other);
        }
    }

    Derivation of(Party.Row row, Inventory inventory, Library library, boolean keep) {
        var known = kept.getIfPresent(row.id());
        var alike = known != null
                        && known.library().equals(library)
                        && known.facts().equals(row.facts())
                ? known
                : null;
        if (alike != null && alike.loadout().inventory().equals(inventory)) return alike;
        var fresh = alike != null
                ? alike.carrying(inventory)
                : Derivation.of(row.campaignId(), row.facts(), inventory, library);
        // A preview of other rules must not push out what the campaign's pages use.
        if (!keep) return fresh;
        kept.put(row.id(), fresh);
        if (known != null && !known.library().equals(library) && catchingUp.add(row.campaignId())) {
            workers.execute(() -> catchUp(row.campaignId(), library));
        }
        return fresh;
    }

    /** New rules, spells or homebrew outdate a whole party at once, and nobody should wait for all of it. */
    private void catchUp(long campaignId, Library library) {
        try {
            kept.asMap().forEach((id, old) -> {
                if (old.campaignId() == campaignId && !old.library().equals(library)) {
                    kept.asMap().replace(id, old, old.under(library));
                }
            });
        } catch (RuntimeException failure) {
            // Whoever next asks for the character meets the same failure, and is told.
            Log.debug("A party was not worked out ahead", failure);
        } finally {
            catchingUp.remove(campaignId);
        }
    }
}
