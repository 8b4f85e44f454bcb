package tablewright.equipment.inventory;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.function.Function;
import tablewright.campaigns.api.Campaigns;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.HolderChanged;
import tablewright.platform.api.LiveUpdates;

/**
 * Runs every change of a campaign's inventories, one at a time, and tells those who watch. One lock for all its holders
 * leaves no order to get wrong between them.
 */
@ApplicationScoped
class Desks {
    @Inject
    EntityManager database;

    @Inject
    LiveUpdates live;

    @Inject
    Catalog catalog;

    @Inject
    Event<HolderChanged> changes;

    /** Moves with every change, those of holders that players do not know of too. */
    static String dmChannel(long campaignId) {
        return Campaigns.channel(campaignId) + "/inventories";
    }

    /** Whether the campaign's own channel moves when this holder changes. */
    static boolean isInTheOpen(Holder holder) {
        return holder.shared() || holder.kind() == Holder.Kind.CHARACTER;
    }

    @Transactional
    void lock(long campaignId) {
        live.lock(Campaigns.channel(campaignId));
    }

    @Transactional
    <T> T at(long campaignId, Function<Desk, T> work) {
        lock(campaignId);
        var desk = new Desk(campaignId, new Looks(catalog.of(campaignId)), database);
        T result = work.apply(desk);
        desk.checkLimits();
        database.flush();
        var changed =
                desk.changed().stream().map(holding -> holding.holder.value()).toList();
        if (changed.stream().anyMatch(Desks::isInTheOpen)) live.bump(Campaigns.channel(campaignId));
        live.bump(dmChannel(campaignId));
        changed.forEach(holder -> changes.fire(new HolderChanged(campaignId, holder.id(), holder.kind())));
        return result;
    }
}
