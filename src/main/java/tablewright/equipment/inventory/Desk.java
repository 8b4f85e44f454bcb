package tablewright.equipment.inventory;

import jakarta.persistence.EntityManager;
import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import tablewright.equipment.api.Inventory;
import tablewright.platform.api.Refusal;
import tablewright.rules.gear.Amounts;

/** The holders that one piece of work changes, under the campaign's lock. {@link Desks} opens and closes it. */
final class Desk {
    final long campaignId;
    final Looks looks;
    final EntityManager database;

    /** By id, so that observers lock what they need in one order. */
    private final Map<Long, Holding> holdings = new TreeMap<>();

    private final Map<Long, Inventory> loadedBefore = new HashMap<>();

    Desk(long campaignId, Looks looks, EntityManager database) {
        this.campaignId = campaignId;
        this.looks = looks;
        this.database = database;
    }

    /** The holder counts as changed from now on. */
    Holding holding(long holderId) {
        return holdings.computeIfAbsent(holderId, this::load);
    }

    Collection<Holding> changed() {
        return holdings.values();
    }

    /** A holder that is past a limit already, as after an edit of the catalog, can still be unloaded. */
    void checkLimits() {
        for (var holding : holdings.values()) {
            String name = holding.holder.spokenName();
            if (holding.rows.size() > Holding.MOST_STACKS) {
                throw Refusal.conflict(
                        String.format(Locale.US, "%s can have at most %,d stacks.", name, Holding.MOST_STACKS));
            }
            if (holding.holder.coins.copper() > Amounts.MOST_COPPER) {
                throw Refusal.conflict(name + " can have at most " + Amounts.price(Amounts.MOST_COPPER) + ".");
            }
            var before = loadedBefore.get(holding.holder.id);
            var limit = Weighing.limit(holding.holder.value(), looks.catalog());
            if (before == null || limit.isEmpty()) continue;
            var pounds = holding.inventory().pounds();
            if (pounds.compareTo(limit.get().max(before.pounds())) > 0) {
                throw Refusal.conflict(name + " carries at most " + Amounts.weight(limit.get())
                        + ", and that would make " + Amounts.weight(pounds));
            }
        }
    }

    private Holding load(long holderId) {
        var holder = database.find(HolderRow.class, holderId);
        if (holder == null || holder.campaignId != campaignId || holder.closed) throw Holders.unknown();
        var rows = database.createQuery("from StackRow where holderId = :id order by id", StackRow.class)
                .setParameter("id", holderId)
                .getResultList();
        var holding = new Holding(holder, rows, looks, database);
        if (!holder.itemKey.isEmpty()) loadedBefore.put(holderId, holding.inventory());
        return holding;
    }
}
