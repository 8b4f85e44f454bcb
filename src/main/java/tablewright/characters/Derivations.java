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
import tablewright.rules.fight.Ruleset;
import tablewright.rules.paper.ExplainedSheet;

/**
 * Keeps what was last worked out for each character, for as long as all that it came from is the same. Each set of rules
 * has its own, so saving the rules that were just previewed, or forecasting under them again, costs nothing more.
 */
@ApplicationScoped
class Derivations {
    private final Cache<Key, Derivation> kept = Caffeine.newBuilder()
            .maximumSize(100)
            .expireAfterAccess(Duration.ofHours(1))
            .executor(Runnable::run)
            .build();

    /** The campaigns whose characters are being worked out again in the background. */
    private final Set<Long> catchingUp = ConcurrentHashMap.newKeySet();

    private final ScheduledExecutorService workers;

    Derivations(ScheduledExecutorService workers) {
        this.workers = workers;
    }

    private record Key(long campaignId, long characterId, Ruleset rules) {}

    record Derivation(String facts, Loadout loadout, ExplainedSheet numbers) {
        static Derivation of(String facts, Loadout loadout) {
            return new Derivation(
                    facts,
                    loadout,
                    loadout.sheet().under(loadout.outline().library().rules()));
        }

        Library library() {
            return loadout.outline().library();
        }

        Derivation with(Inventory inventory, Library library) {
            if (!library().equals(library)) return of(facts, new Loadout(loadout.facts(), inventory, library));
            return loadout.inventory().equals(inventory) ? this : of(facts, loadout.with(inventory));
        }
    }

    Derivation of(Party.Row row, Inventory inventory, Library library) {
        var key = new Key(row.campaignId(), row.id(), library.rules());
        var known = kept.getIfPresent(key);
        var fresh = known != null && known.facts().equals(row.facts())
                ? known.with(inventory, library)
                : Derivation.of(row.facts(), new Loadout(StoredFacts.read(row.facts()), inventory, library));
        if (!fresh.equals(known)) kept.put(key, fresh);
        return fresh;
    }

    /** New spells or homebrew outdate a whole party at once. When one member is wanted, the rest follow unasked. */
    Derivation aheadOfItsParty(Party.Row row, Inventory inventory, Library library) {
        var known = kept.getIfPresent(new Key(row.campaignId(), row.id(), library.rules()));
        var fresh = of(row, inventory, library);
        if (known != null && !known.library().equals(library) && catchingUp.add(row.campaignId())) {
            workers.execute(() -> catchUp(row.campaignId(), library));
        }
        return fresh;
    }

    private void catchUp(long campaignId, Library library) {
        try {
            kept.asMap().forEach((key, old) -> {
                if (key.campaignId() == campaignId && key.rules().equals(library.rules())) {
                    kept.asMap().replace(key, old, old.with(old.loadout().inventory(), library));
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
