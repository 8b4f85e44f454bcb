package tablewright.equipment.inventory;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Bearers;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Inventory;
import tablewright.platform.api.LiveUpdates;
import tablewright.rules.gear.Amounts;

/** Builds what pages and the API show, for one viewer. */
@ApplicationScoped
class Views {
    @Inject
    Holders holders;

    @Inject
    Inventories inventories;

    @Inject
    Catalog catalog;

    @Inject
    LiveUpdates live;

    @Inject
    Instance<Bearers> bearers;

    /** An inventory, with the address of the stream that says when it has changed. */
    record Panel(String path, InventoryView inventory, String stream) {}

    record Choice(String value, String label) {}

    Panel panel(Membership member, long holderId) {
        long revision = live.revision(Campaigns.channel(member.campaignId()));
        long dmRevision = member.isDm() ? live.revision(Desks.dmChannel(member.campaignId())) : 0;
        var holder = holders.opened(member, holderId);
        String home = "/campaigns/" + member.campaignId();
        String stream = Desks.isInTheOpen(holder)
                ? home + "/events?seen=" + revision
                : home + "/inventories/events?seen=" + dmRevision;
        return new Panel(
                home + "/inventories/" + holderId, of(member, List.of(holder)).get(0), stream);
    }

    InventoryView one(Membership member, long holderId) {
        return of(member, List.of(holders.opened(member, holderId))).get(0);
    }

    List<InventoryView> all(Membership member) {
        return of(member, inventories.controlledBy(member));
    }

    private List<InventoryView> of(Membership member, List<Holder> shown) {
        var items = catalog.of(member);
        var read = holders.inventories(shown, items).values();
        var loads = holders.loads(member, read);
        return read.stream()
                .map(it -> InventoryView.of(it, load(it.holder(), loads, items), member.isDm()))
                .toList();
    }

    private static InventoryView.@Nullable Load load(
            Holder holder, Map<Long, Bearers.Load> loads, CampaignItems items) {
        var load = loads.get(holder.id());
        if (load != null) return new InventoryView.Load(BigDecimal.valueOf(load.limit()), load.effects());
        return Weighing.limit(holder, items)
                .map(pounds -> new InventoryView.Load(pounds, ""))
                .orElse(null);
    }

    StackSheet sheet(Membership member, long holderId, long stackId) {
        var holder = holders.opened(member, holderId);
        var items = catalog.of(member);
        var inventory =
                holders.inventories(List.of(holder), items).values().iterator().next();
        return StackSheet.of(inventory, stackId, items, holders.reach(member), attunementBar(inventory, stackId));
    }

    /** Why the holder cannot attune to that stack without the DM's leave, or empty. */
    String attunementBar(Inventory inventory, long stackId) {
        var holder = inventory.holder();
        return inventory
                .stack(stackId)
                .filter(it -> !it.attuned())
                .map(it -> it.item().magic())
                .map(it -> it.powers().attunedBy())
                .filter(who -> !who.isEmpty()
                        && bearers.stream()
                                .anyMatch(it -> it.isBarredFromAttuning(holder.campaignId(), holder.id(), who)))
                .map(who -> holder.name() + " is not " + who + ". Only the DM can allow this attunement.")
                .orElse("");
    }

    List<Choice> mountsAndVehicles(Membership dm) {
        return catalog.of(dm).offered().stream()
                .filter(Looks::movesItself)
                .flatMap(it -> Stream.ofNullable(it.capacity())
                        .map(room -> new Choice(it.key(), it.name() + " (" + Amounts.weight(room.pounds()) + ")")))
                .toList();
    }
}
