package tablewright.encounters.loot;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.fights.Spoils;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.HolderChanged;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Move;
import tablewright.equipment.api.TypedPieces;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.rules.wealth.Coins;

/** The DM's changes to gathered loot. Players hear only of those to loot that is revealed. */
@ApplicationScoped
@Transactional
class LootKeeping {
    private static final String CHANGED = "Loot changed";

    @Inject
    EntityManager database;

    @Inject
    Hauls hauls;

    @Inject
    Spoils spoils;

    @Inject
    Inventories inventories;

    @Inject
    Catalog catalog;

    @Inject
    LiveUpdates live;

    void reveal(Membership dm, long id, boolean revealed) {
        database.createQuery(
                        "select fightId from HaulRow where id = :id and campaignId = :campaign and fightId is not null",
                        Long.class)
                .setParameter("id", id)
                .setParameter("campaign", dm.campaignId())
                .getResultList()
                .forEach(spoils::tellPlayers);
        lock(dm, id).revealed = revealed;
        live.bump(Campaigns.channel(dm.campaignId()));
    }

    /** Says whether a character gets a share of the coins. */
    void include(Membership dm, long id, long holderId, boolean shares) {
        var haul = lock(dm, id);
        if (inventories.read(dm.campaignId(), holderId).holder().kind() != Holder.Kind.CHARACTER) {
            throw Refusal.badInput("Only characters share the coins.");
        }
        if (shares) haul.leftOut.remove(holderId);
        else haul.leftOut.add(holderId);
        announce(haul);
    }

    /** Answers with the line of the ledger. */
    long add(Membership dm, long id, TypedPieces typed) {
        var items = catalog.of(dm);
        var move = Move.created(
                typed.goods(items), typed.pieces(items), lock(dm, id).holder());
        return inventories.trade(dm, CHANGED, List.of(move)).lineId();
    }

    /** Answers with the line of the ledger. */
    long changeCoins(Membership dm, long id, @Nullable String typed, boolean takeAway) {
        var coins = Coins.parse("The amount", Objects.requireNonNullElse(typed, ""));
        long pile = lock(dm, id).holder();
        var move = takeAway ? new Move.OfCoins(pile, null, coins) : new Move.OfCoins(null, pile, coins);
        return inventories.trade(dm, CHANGED, List.of(move)).lineId();
    }

    void identify(Membership dm, long id, long stackId, boolean identified) {
        inventories.setIdentified(dm.campaignId(), lock(dm, id).holder(), stackId, identified);
    }

    void remove(Membership dm, long id, long stackId) {
        var pile = inventories.read(dm.campaignId(), lock(dm, id).holder());
        pile.stack(stackId)
                .ifPresent(stack -> inventories.trade(
                        dm, CHANGED, List.of(Move.usedUp(pile.holder().id(), stackId, stack.quantity()))));
    }

    /** Sends what is left to the stash, or else out of the game. */
    void clear(Membership dm, long id, boolean toStash) {
        var pile = inventories.read(dm.campaignId(), lock(dm, id).holder());
        if (toStash) inventories.trade(dm, Sharing.LOOTED, pile.everythingTo(inventories.stash(dm.campaignId())));
        else inventories.trade(dm, "Left behind", pile.everythingTo(null));
    }

    void follow(@Observes HolderChanged change) {
        if (change.kind() != Holder.Kind.LOOT) return;
        var found = database.createQuery("from HaulRow where holderId = :holder", HaulRow.class)
                .setParameter("holder", change.holderId())
                .getResultList();
        for (var haul : found) {
            haul.emptied = Haul.isEmpty(inventories.read(change.campaignId(), change.holderId()));
            announce(haul);
        }
    }

    private void announce(HaulRow haul) {
        if (haul.revealed) live.bump(Campaigns.channel(haul.campaignId));
    }

    private HaulRow lock(Membership dm, long id) {
        inventories.lock(dm.campaignId());
        return hauls.row(dm, id);
    }
}
