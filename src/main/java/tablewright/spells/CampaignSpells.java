package tablewright.spells;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import tablewright.platform.api.Among;
import tablewright.platform.api.Restored;
import tablewright.rules.content.spell.Spell;
import tablewright.spells.api.SpellList;
import tablewright.spells.api.Spells;

/** Keeps each campaign's list in memory. Every use compares the stored versions, so it is right on any server. */
@ApplicationScoped
class CampaignSpells implements Spells {
    private static final int MOST_IN_MEMORY = 200;

    private final Cache<Long, Stocked> lists = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofHours(6))
            .maximumSize(MOST_IN_MEMORY)
            .build();

    @Inject
    EntityManager database;

    record Edition(long id, long version) {}

    private record Stocked(Map<Edition, Spell> own, SpellList list) {}

    /** After a backup is restored, an id and a version can come round again with other content. */
    void forget(@Observes Restored restored) {
        lists.invalidateAll();
    }

    @Override
    public SpellList of(long campaignId) {
        var stored = Set.copyOf(
                database.createQuery("select id, version from OwnSpell where campaignId = :campaign", Edition.class)
                        .setParameter("campaign", campaignId)
                        .getResultList());
        if (stored.isEmpty()) return SpellList.builtIn();
        var known = lists.getIfPresent(campaignId);
        if (known != null && known.own().keySet().equals(stored)) return known.list();
        var own = new HashMap<>(known == null ? Map.of() : known.own());
        own.keySet().retainAll(stored);
        var unread = stored.stream()
                .filter(it -> !own.containsKey(it))
                .map(Edition::id)
                .toList();
        if (!unread.isEmpty()) {
            Among.query(database, "from OwnSpell where id in :among", OwnSpell.class, unread)
                    .getResultList()
                    .forEach(row -> own.put(new Edition(row.id, row.version), row.read()));
        }
        var list = SpellList.builtIn().with(own.values());
        lists.put(campaignId, new Stocked(own, list));
        return list;
    }
}
