package tablewright.spells;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.time.Duration;
import java.util.Set;
import java.util.stream.Collectors;
import tablewright.platform.api.Restored;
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

    private record Stocked(Set<Edition> editions, SpellList list) {}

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
        if (known != null && known.editions().equals(stored)) return known.list();
        var rows = database.createQuery("from OwnSpell where campaignId = :campaign", OwnSpell.class)
                .setParameter("campaign", campaignId)
                .getResultList();
        var list = SpellList.builtIn().with(rows.stream().map(OwnSpell::read).toList());
        var read = rows.stream().map(row -> new Edition(row.id, row.version)).collect(Collectors.toSet());
        lists.put(campaignId, new Stocked(read, list));
        return list;
    }
}
