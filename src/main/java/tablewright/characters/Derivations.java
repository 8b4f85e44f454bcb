package tablewright.characters;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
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

    record Derivation(String facts, Library library, Loadout loadout, ExplainedSheet numbers) {}

    Derivation of(Party.Row row, Inventory inventory, Library library, boolean keep) {
        var known = kept.getIfPresent(row.id());
        if (known != null
                && known.library().equals(library)
                && known.facts().equals(row.facts())
                && known.loadout().inventory().equals(inventory)) {
            return known;
        }
        var loadout = new Loadout(StoredFacts.read(row.facts()), inventory, library);
        var fresh =
                new Derivation(row.facts(), library, loadout, loadout.sheet().under(library.rules()));
        // A preview of other rules must not push out what the campaign's pages use.
        if (keep) kept.put(row.id(), fresh);
        return fresh;
    }
}
