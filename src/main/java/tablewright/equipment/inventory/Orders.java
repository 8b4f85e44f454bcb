package tablewright.equipment.inventory;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Bearers;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Item;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;

/** What people do to inventories, from pages and the API alike: each command is checked, and applies once. */
@ApplicationScoped
class Orders {
    static final int MOST_HOLDERS = 200;

    private static final List<Holder.Kind> MADE_BY_HAND = List.of(Holder.Kind.MOUNT, Holder.Kind.CART, Holder.Kind.NPC);

    @Inject
    Commands commands;

    @Inject
    Desks desks;

    @Inject
    Holders holders;

    @Inject
    Inventories inventories;

    @Inject
    Instance<Bearers> bearers;

    @Inject
    LiveUpdates live;

    @Inject
    Views views;

    /** The stack that the pieces are now in, or 0, and what using them did. */
    record Outcome(long stackId, List<String> told) {}

    Outcome handle(Membership member, long holderId, Order order) {
        var told = new ArrayList<String>();
        long stackId = commands.once(() -> {
            var holder = holders.opened(member, holderId);
            var type = order.typeAmong(Handling.Type.class);
            if (type == Handling.Type.USE) told.addAll(consume(member, holder, order));
            if (type == Handling.Type.ATTUNE && !member.isDm()) {
                String bar = views.attunementBar(inventories.read(member.campaignId(), holderId), order.stackId());
                if (!bar.isEmpty()) throw Refusal.forbidden(bar);
            }
            if (type == Handling.Type.SHARE) inventories.stash(member.campaignId());
            return desks.at(
                    member.campaignId(), desk -> new Handling(desk, holders.reach(member), holderId, order).run(type));
        });
        return new Outcome(stackId, told);
    }

    /** It comes before the desk's lock, because healing may have to lock a fight. */
    private List<String> consume(Membership member, Holder holder, Order order) {
        if (holder.kind() != Holder.Kind.CHARACTER || bearers.isUnsatisfied()) return List.of();
        var stack = inventories
                .read(member.campaignId(), holder.id())
                .stack(order.stackId())
                .orElseThrow(() -> Holding.gone(holder.name()));
        if (stack.charges() > 0) return List.of();
        if (stack.item().category() == Item.Category.POTION && order.piecesOr(1) > 1)
            throw Refusal.badInput("Use one potion at a time.");
        return bearers.get().consume(member, holder.id(), stack.item());
    }

    void bulk(Membership dm, Order order) {
        commands.once(() -> desks.at(dm.campaignId(), desk -> {
            new Bulk(desk, holders.reach(dm), order).run();
            return 0L;
        }));
    }

    long reverse(Membership dm, long lineId) {
        return commands.once(() ->
                desks.at(dm.campaignId(), desk -> Reversal.of(desk, dm.accountId(), "Reversed by the DM", lineId)));
    }

    long open(Membership dm, Order order) {
        return commands.once(() -> desks.at(dm.campaignId(), desk -> {
            var kind = Fields.choice(Holder.Kind.class, "kind", order.kind())
                    .filter(MADE_BY_HAND::contains)
                    .orElseThrow(() -> Refusal.badInput("The kind must be mount, cart or npc."));
            if (holders.party(dm.campaignId()).stream()
                            .filter(Orders::isMadeByHand)
                            .count()
                    >= MOST_HOLDERS) {
                throw Refusal.conflict(
                        "A campaign can have at most " + MOST_HOLDERS + " mounts, carts and NPCs with an inventory.");
            }
            long id = inventories.open(dm.campaignId(), kind, "");
            describe(desk, desk.holding(id).holder, order);
            return id;
        }));
    }

    void edit(Membership dm, long holderId, Order order) {
        commands.once(() -> desks.at(dm.campaignId(), desk -> {
            var holder = madeByHand(desk, holderId);
            // Players who could see it must hear that it is gone.
            if (holder.shared) live.bump(Campaigns.channel(dm.campaignId()));
            describe(desk, holder, order);
            return holderId;
        }));
    }

    /** A hidden NPC's things would be given away in the stash, so it is the DM who empties a holder. */
    void remove(Membership dm, long holderId) {
        commands.once(() -> desks.at(dm.campaignId(), desk -> {
            var holder = madeByHand(desk, holderId);
            if (holder.coins.any() || !desk.holding(holderId).rows.isEmpty()) {
                throw Refusal.conflict(holder.name + " still has coins or items. Move or take them first.");
            }
            holder.closed = true;
            return holderId;
        }));
    }

    static boolean isMadeByHand(Holder holder) {
        return MADE_BY_HAND.contains(holder.kind());
    }

    private static HolderRow madeByHand(Desk desk, long holderId) {
        var holder = desk.holding(holderId).holder;
        if (!isMadeByHand(holder.value()))
            throw Refusal.badInput("Only a mount, a cart or an NPC can be edited or removed here.");
        return holder;
    }

    private static void describe(Desk desk, HolderRow holder, Order order) {
        holder.name = Fields.text("The name", order.name(), Holder.LONGEST_NAME);
        holder.shared = order.shared();
        holder.itemKey = Fields.optionalText("The mount or vehicle", order.item(), Item.LONGEST_KEY);
        if (!holder.itemKey.isEmpty() && !Looks.movesItself(desk.looks.catalog().get(holder.itemKey))) {
            throw Refusal.badInput("“" + holder.itemKey + "” is neither a mount nor a vehicle.");
        }
    }
}
