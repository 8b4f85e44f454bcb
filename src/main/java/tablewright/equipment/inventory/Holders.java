package tablewright.equipment.inventory;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Bearers;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventory;
import tablewright.platform.api.Among;
import tablewright.platform.api.Refusal;

/** Reads holders and what they have, without locks and without entities. */
@ApplicationScoped
class Holders {
    private static final String SELECT =
            "select id, campaignId, kind, name, shared, itemKey, coins from HolderRow where campaignId = :campaign";
    private static final String STACKS =
            "select id, holderId, inside, goods, quantity, position, attuned from StackRow where holderId in :among";

    @Inject
    EntityManager database;

    @Inject
    Instance<Bearers> bearers;

    /** The same for a holder that does not exist and for one that is none of the viewer's business. */
    static Refusal unknown() {
        return Refusal.notFound("There is no such inventory.");
    }

    List<Holder> party(long campaignId) {
        return database
                .createQuery(SELECT + " and not closed and kind <> SHOP and kind <> LOOT", Holder.class)
                .setParameter("campaign", campaignId)
                .getResultList()
                .stream()
                .sorted(Comparator.comparing(Holder::kind)
                        .thenComparing(Holder::name, String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(Holder::id))
                .toList();
    }

    Reach reach(Membership member) {
        return new Reach(
                member,
                party(member.campaignId()),
                member.isDm() || bearers.isUnsatisfied()
                        ? Set.of()
                        : bearers.get().holdersPlayedBy(member));
    }

    /** A DM opens any holder, shops and loot too. */
    Holder opened(Membership member, long id) {
        return member.isDm()
                ? get(member.campaignId(), List.of(id)).get(0)
                : reach(member).controlled(id);
    }

    Map<Long, Bearers.Load> loads(Membership member, Collection<Inventory> inventories) {
        var carried = inventories.stream()
                .filter(it -> it.holder().kind() == Holder.Kind.CHARACTER)
                .toList();
        return carried.isEmpty() || bearers.isUnsatisfied()
                ? Map.of()
                : bearers.get().loads(member, carried);
    }

    /** Closed ones too, for the ledger. */
    Map<Long, Holder> ever(long campaignId) {
        return database.createQuery(SELECT, Holder.class).setParameter("campaign", campaignId).getResultList().stream()
                .collect(Collectors.toMap(Holder::id, holder -> holder));
    }

    List<Holder> get(long campaignId, Collection<Long> ids) {
        var holders = Among.query(database, SELECT + " and id in :among order by id", Holder.class, ids)
                .setParameter("campaign", campaignId)
                .getResultList();
        if (holders.size() < Set.copyOf(ids).size()) throw unknown();
        return holders;
    }

    /** In the order of the holders. */
    Map<Long, Inventory> inventories(List<Holder> holders, CampaignItems catalog) {
        var ids = holders.stream().map(Holder::id).toList();
        var stacks = Among.query(database, STACKS, StackRow.Stored.class, ids).getResultList().stream()
                .collect(Collectors.groupingBy(StackRow.Stored::holderId));
        var looks = new Looks(catalog);
        var inventories = new LinkedHashMap<Long, Inventory>();
        for (var holder : holders) {
            inventories.put(holder.id(), Weighing.of(holder, stacks.getOrDefault(holder.id(), List.of()), looks));
        }
        return inventories;
    }
}
