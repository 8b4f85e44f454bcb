package tablewright.equipment.inventory;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Move;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.LiveUpdates;

/** The inventories as other modules see them. */
@ApplicationScoped
class StoredInventories implements Inventories {
    @Inject
    Desks desks;

    @Inject
    Holders holders;

    @Inject
    Catalog catalog;

    @Inject
    EntityManager database;

    @Inject
    LiveUpdates live;

    @Override
    @Transactional
    public long open(long campaignId, Holder.Kind kind, String name) {
        desks.lock(campaignId);
        var holder = new HolderRow();
        holder.campaignId = campaignId;
        holder.kind = kind;
        holder.name = shortened(name);
        holder.shared = kind == Holder.Kind.STASH;
        database.persist(holder);
        live.bump(Desks.dmChannel(campaignId));
        return holder.id;
    }

    @Override
    public void rename(long campaignId, long holderId, String name) {
        if (holders.get(campaignId, List.of(holderId)).get(0).name().equals(name)) return;
        desks.at(campaignId, desk -> desk.holding(holderId).holder.name = shortened(name));
    }

    private static String shortened(String name) {
        return name.codePoints()
                .limit(Holder.LONGEST_NAME)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    @Override
    @Transactional
    public void close(long campaignId, long holderId) {
        // Observers of the change can still read the holder.
        desks.at(campaignId, desk -> desk.holding(holderId).holder).closed = true;
    }

    @Override
    public void reopen(long campaignId, long holderId) {
        desks.at(campaignId, desk -> {
            var holder = database.find(HolderRow.class, holderId);
            if (holder == null || holder.campaignId != campaignId) throw Holders.unknown();
            holder.closed = false;
            return desk.holding(holderId);
        });
    }

    @Override
    public long stash(long campaignId) {
        return findStash(campaignId).orElseGet(() -> openStash(campaignId));
    }

    @Transactional
    long openStash(long campaignId) {
        desks.lock(campaignId);
        return findStash(campaignId).orElseGet(() -> open(campaignId, Holder.Kind.STASH, "Party stash"));
    }

    private Optional<Long> findStash(long campaignId) {
        return database
                .createQuery("select id from HolderRow where campaignId = :campaign and kind = :kind", Long.class)
                .setParameter("campaign", campaignId)
                .setParameter("kind", Holder.Kind.STASH)
                .getResultList()
                .stream()
                .findFirst();
    }

    @Override
    public List<Holder> party(long campaignId) {
        stash(campaignId);
        return holders.party(campaignId);
    }

    @Override
    public List<Holder> controlledBy(Membership member) {
        stash(member.campaignId());
        return holders.reach(member).controlled();
    }

    @Override
    public Inventory read(long campaignId, long holderId) {
        return read(campaignId, List.of(holderId)).values().iterator().next();
    }

    @Override
    public Map<Long, Inventory> read(long campaignId, Collection<Long> holderIds) {
        if (holderIds.isEmpty()) return Map.of();
        return holders.inventories(holders.get(campaignId, holderIds), catalog.of(campaignId));
    }

    @Override
    public void lock(long campaignId) {
        desks.lock(campaignId);
    }

    @Override
    public Receipt trade(long campaignId, @Nullable Long accountId, String reason, List<Move> moves) {
        return desks.at(campaignId, desk -> Trade.of(desk, accountId, reason, moves));
    }

    @Override
    public void reverse(long campaignId, @Nullable Long accountId, String reason, long lineId) {
        desks.at(
                campaignId,
                desk -> Reversal.isDone(desk, lineId) ? lineId : Reversal.of(desk, accountId, reason, lineId));
    }

    @Override
    public long equip(long campaignId, long holderId, long stackId, Stack.Position position) {
        return change(campaignId, holderId, stackId, (holding, row) -> Equipping.equip(holding, row, position));
    }

    @Override
    public long setCharges(long campaignId, long holderId, long stackId, int left) {
        return change(campaignId, holderId, stackId, (holding, row) -> Equipping.setCharges(holding, row, left));
    }

    @Override
    public void setIdentified(long campaignId, long holderId, long stackId, boolean identified) {
        change(campaignId, holderId, stackId, (holding, row) -> Equipping.setIdentified(holding, row, identified));
    }

    private long change(long campaignId, long holderId, long stackId, BiFunction<Holding, StackRow, StackRow> change) {
        return desks.at(
                campaignId,
                desk -> change.apply(
                                desk.holding(holderId), desk.holding(holderId).get(stackId))
                        .id);
    }
}
