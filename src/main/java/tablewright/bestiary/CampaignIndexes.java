package tablewright.bestiary;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import tablewright.equipment.api.Catalog;
import tablewright.platform.api.Among;
import tablewright.platform.api.Restored;
import tablewright.spells.api.SpellList;

/**
 * Each campaign's search index. Every use compares a tally of the stored versions with that in memory, and reads only
 * the creatures that differ, so it is right whichever server made the change.
 */
@ApplicationScoped
public class CampaignIndexes {
    private static final int MOST_IN_MEMORY = 2 * OwnCreatures.MOST_CREATURES;
    private static final int READ_AT_ONCE = 500;

    private final Cache<Long, Shelf> shelves = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofHours(6))
            .maximumWeight(MOST_IN_MEMORY)
            .<Long, Shelf>weigher((campaign, shelf) -> shelf.creatures().size())
            .build();

    @Inject
    EntityManager database;

    @Inject
    Catalog catalog;

    @Inject
    BuiltInCreatures builtIn;

    record Edition(long id, long version) {}

    /** Ids never come round again and versions only rise, so any change to the creatures changes one of these. */
    record Tally(long count, long ids, long versions) {}

    private record Shelf(Tally tally, Map<Edition, CreatureIndex.Entry> creatures, CreatureIndex index) {}

    void forget(@Observes Restored restored) {
        shelves.invalidateAll();
    }

    public CreatureIndex of(long campaignId) {
        var tally = database.createQuery(
                        "select count(*), coalesce(sum(id), 0), coalesce(sum(version), 0) from OwnCreature"
                                + " where campaignId = :campaign",
                        Tally.class)
                .setParameter("campaign", campaignId)
                .getSingleResult();
        if (tally.count() == 0) return builtIn.index();
        // One at a time, so that the searches of a DM who is typing do not each read every creature.
        return shelves.asMap()
                .compute(
                        campaignId,
                        (campaign, shelf) -> shelf != null && shelf.tally().equals(tally)
                                ? shelf
                                : restocked(campaign, tally, shelf == null ? Map.of() : shelf.creatures()))
                .index();
    }

    /** A search needs no spells of the campaign's own, so a change to those leaves the shelf as it is. */
    private Shelf restocked(long campaignId, Tally tally, Map<Edition, CreatureIndex.Entry> known) {
        var stored = new HashSet<>(
                database.createQuery("select id, version from OwnCreature where campaignId = :campaign", Edition.class)
                        .setParameter("campaign", campaignId)
                        .getResultList());
        var creatures = new HashMap<>(known);
        creatures.keySet().retainAll(stored);
        var unread = stored.stream()
                .filter(edition -> !known.containsKey(edition))
                .map(Edition::id)
                .toList();
        for (int from = 0; from < unread.size(); from += READ_AT_ONCE) {
            var ids = unread.subList(from, Math.min(unread.size(), from + READ_AT_ONCE));
            for (var row : Among.query(database, "from OwnCreature where id in :among", OwnCreature.class, ids)
                    .getResultList()) {
                var creature = row.read().toCreature(row.creatureKey, catalog, SpellList.builtIn());
                creatures.put(
                        new Edition(row.id, row.version), CreatureIndex.Entry.of(creature, CreatureFilter.Source.OWN));
            }
        }
        return new Shelf(tally, creatures, builtIn.index().withOwn(creatures.values()));
    }
}
