package tablewright.bestiary.api;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tablewright.bestiary.BuiltInCreatures;
import tablewright.bestiary.CampaignIndexes;
import tablewright.bestiary.OwnCreatures;
import tablewright.equipment.api.Catalog;

/** The creatures that a campaign can use: the built-in ones and its own. Callers check the viewer's role. */
@ApplicationScoped
public class Bestiary {
    private final BuiltInCreatures builtIn;
    private final OwnCreatures own;
    private final CampaignIndexes indexes;
    private final Catalog catalog;

    Bestiary(BuiltInCreatures builtIn, OwnCreatures own, CampaignIndexes indexes, Catalog catalog) {
        this.catalog = catalog;
        this.builtIn = builtIn;
        this.own = own;
        this.indexes = indexes;
    }

    public Optional<Creature> find(long campaignId, String key) {
        return find(campaignId, key, LockModeType.NONE);
    }

    /** As it is before any campaign's edits of its gear. */
    public Optional<Creature> builtIn(String key) {
        return builtIn.find(key);
    }

    /** Those of these stored keys that the campaign has, in as few queries as one takes. */
    public Map<String, Creature> findAll(long campaignId, Set<String> keys) {
        if (keys.isEmpty()) return Map.of();
        var found = new HashMap<>(own.findAll(
                campaignId,
                keys.stream().filter(it -> builtIn.find(it).isEmpty()).toList()));
        keys.forEach(key -> builtIn.find(key).ifPresent(it -> found.put(key, it)));
        var gear = catalog.of(campaignId).editedGear();
        found.replaceAll((key, creature) -> creature.with(gear));
        return found;
    }

    /** Like {@link #find}, for a transaction that stores the key: the creature cannot be deleted until it ends. */
    public Optional<Creature> hold(long campaignId, String key) {
        return find(campaignId, key, LockModeType.PESSIMISTIC_WRITE);
    }

    /**
     * The best matches first. A query has words of a name, type or size in any order and case, and perhaps a challenge
     * ({@code cr 1/4}, {@code cr 2-4}). A blank one gives every creature, by name.
     */
    public List<Creature> search(long campaignId, String query, int limit) {
        var gear = catalog.of(campaignId).editedGear();
        return indexes.of(campaignId).search(query, limit).stream()
                .map(it -> it.with(gear))
                .toList();
    }

    private Optional<Creature> find(long campaignId, String typed, LockModeType lock) {
        var key = OwnCreatures.cleanKey(typed);
        return builtIn.find(key)
                .or(() -> own.find(campaignId, key, lock))
                .map(it -> it.with(catalog.of(campaignId).editedGear()));
    }
}
