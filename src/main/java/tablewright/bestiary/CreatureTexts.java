package tablewright.bestiary;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tablewright.platform.api.Among;

/** Stores the full text that imports attach to creatures. Only the DM sees it. */
@ApplicationScoped
public class CreatureTexts {
    private static final int DELETED_AT_ONCE = 500;

    @Inject
    EntityManager database;

    record Attached(String key, String markdown) {}

    /** Empty if it has none. */
    String of(long campaignId, String key) {
        return of(campaignId, List.of(key)).getOrDefault(key, "");
    }

    /** By key, for those that have one. */
    public Map<String, String> of(long campaignId, List<String> keys) {
        return Among.query(
                        database,
                        "select creatureKey, markdown from CreatureText where campaignId = :campaign and creatureKey in :among",
                        Attached.class,
                        keys)
                .setParameter("campaign", campaignId)
                .getResultList()
                .stream()
                .collect(Collectors.toMap(Attached::key, Attached::markdown));
    }

    /** Empty text takes away what the creature had. */
    public void attach(long campaignId, Map<String, String> byKey) {
        var keys = List.copyOf(byKey.keySet());
        for (int from = 0; from < keys.size(); from += DELETED_AT_ONCE) {
            database.createQuery("delete from CreatureText where campaignId = :campaign and creatureKey in :keys")
                    .setParameter("campaign", campaignId)
                    .setParameter("keys", keys.subList(from, Math.min(keys.size(), from + DELETED_AT_ONCE)))
                    .executeUpdate();
        }
        Batches.run(
                database,
                "INSERT INTO creature_text (campaign_id, creature_key, markdown) VALUES (?, ?, ?)",
                keys.stream()
                        .filter(key -> !byKey.getOrDefault(key, "").isEmpty())
                        .toList(),
                key -> List.of(campaignId, key, byKey.getOrDefault(key, "")));
    }
}
