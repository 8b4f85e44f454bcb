package tablewright.equipment.inventory;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.platform.api.Among;

/**
 * Finds a stretch of the ledger, newest first, and reads no more rows than it needs. Each query sorts by every column
 * of its index, or H2 would read all the rows and sort them.
 */
@ApplicationScoped
class NewestLines {
    private static final String OF_ONE_HOLDER = "(SELECT DISTINCT line_id, %1$s FROM posting WHERE %1$s = %2$s"
            + " ORDER BY %1$s DESC, line_id DESC LIMIT :most)";

    @Inject
    EntityManager database;

    List<LedgerLine> ofCampaign(long campaignId, int skipped, int count) {
        return database.createQuery(
                        "from LedgerLine where campaignId = :campaign order by campaignId desc, id desc",
                        LedgerLine.class)
                .setParameter("campaign", campaignId)
                .setFirstResult(skipped)
                .setMaxResults(count)
                .getResultList();
    }

    /** Merges the newest that each holder gave and received, since one query for them all could use no index. */
    List<LedgerLine> ofHolders(Collection<Long> holderIds, int skipped, int count) {
        if (holderIds.isEmpty()) return List.of();
        var newest = holderIds.stream()
                .flatMap(id -> Stream.of("giver", "receiver").map(column -> OF_ONE_HOLDER.formatted(column, id)))
                .collect(Collectors.joining(" UNION ALL "));
        List<?> rows = database.createNativeQuery(newest)
                .setParameter("most", skipped + count)
                .getResultList();
        var ids = rows.stream()
                .map(row -> ((Number) ((Object[]) row)[0]).longValue())
                .distinct()
                .sorted(Comparator.reverseOrder())
                .skip(skipped)
                .limit(count)
                .toList();
        return Among.query(database, "from LedgerLine where id in :among order by id desc", LedgerLine.class, ids)
                .getResultList();
    }
}
