package tablewright.equipment.inventory;

import java.util.ArrayList;
import java.util.List;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Move;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Keyed;

/** Carries out one person's command on one holder. */
final class Handling {
    enum Type implements Keyed {
        EQUIP,
        UNEQUIP,
        STOW,
        SPLIT,
        MERGE,
        GIVE,
        USE,
        DROP,
        UNPACK,
        ATTUNE,
        UNATTUNE,
        SET_CHARGES,
        IDENTIFY,
        UNIDENTIFY,
        ADD,
        PAY,
        RECEIVE,
        CHANGE_UP,
        SHARE
    }

    private final Desk desk;
    private final Reach reach;
    private final Holding holding;
    private final long holderId;
    private final Order order;

    Handling(Desk desk, Reach reach, long holderId, Order order) {
        this.desk = desk;
        this.reach = reach;
        this.holding = desk.holding(holderId);
        this.holderId = holderId;
        this.order = order;
    }

    /** Answers with the stack that the pieces are now in, or 0 if they are not here any more. */
    long run(Type type) {
        return switch (type) {
            case EQUIP -> equip(row());
            case UNEQUIP -> Equipping.equip(holding, row(), Stack.Position.CARRIED).id;
            case STOW -> Stowing.stow(holding, holding.cut(row(), pieces()), order.containerId()).id;
            case SPLIT -> split(row());
            case MERGE -> merge(row());
            case GIVE ->
                trade("Handed over", new Move.OfItems(holderId, row().id, pieces(), other(order.receiverId()), null));
            case USE -> use(row());
            case DROP -> trade(order.reasonOr("Dropped"), Move.usedUp(holderId, row().id, pieces()));
            case UNPACK -> unpack(row());
            case ATTUNE -> Equipping.attune(holding, row()).id;
            case UNATTUNE -> Equipping.unattune(holding, row()).id;
            case SET_CHARGES ->
                Equipping.setCharges(
                                holding,
                                row(),
                                Fields.wholeNumber("The number left", order.quantity(), 0, Stack.MOST_PIECES))
                        .id;
            case IDENTIFY, UNIDENTIFY -> {
                reach.requireDm("say what is identified");
                yield Equipping.setIdentified(holding, row(), type == Type.IDENTIFY).id;
            }
            case ADD -> add();
            case PAY ->
                trade(
                        order.reasonOr("Paid"),
                        new Move.OfCoins(
                                holderId,
                                order.optionalReceiverId().map(this::other).orElse(null),
                                order.amount()));
            case RECEIVE -> {
                reach.requireDm("add coins");
                yield trade(order.reasonOr("Given by the DM"), new Move.OfCoins(null, holderId, order.amount()));
            }
            case CHANGE_UP -> changeUp();
            case SHARE -> share();
        };
    }

    private StackRow row() {
        return holding.get(order.stackId());
    }

    private int pieces() {
        return order.piecesOr(row().quantity);
    }

    private long other(long receiverId) {
        if (receiverId == holderId) throw Refusal.badInput("Choose somebody else to give it to.");
        return reach.known(receiverId).id();
    }

    private long equip(StackRow row) {
        var position = Fields.choice(Stack.Position.class, "position", order.position())
                .orElseGet(() -> Equipping.usualPosition(holding, row));
        return Equipping.equip(holding, row, position).id;
    }

    private long split(StackRow row) {
        int pieces = order.piecesOr(Math.max(1, row.quantity / 2));
        if (pieces >= row.quantity) {
            throw Refusal.badInput("To split "
                    + Looks.counted(row.quantity, holding.item(row).name()) + ", choose fewer than the whole stack.");
        }
        return holding.cut(row, pieces).id;
    }

    private long merge(StackRow row) {
        var merged = holding.merge(row);
        if (merged.id == row.id)
            throw Refusal.conflict(
                    "There is no other stack of " + holding.item(row).name() + " in the same place that it can join.");
        return merged.id;
    }

    /** A wand loses charges and stays. A kit goes with its last use, and anything else at once. */
    private long use(StackRow row) {
        var item = holding.item(row);
        int count = order.piecesOr(1);
        int most = Looks.charges(item);
        if (most == 0) {
            if (!holding.contents(row).isEmpty()) throw Refusal.conflict("Empty " + item.name() + " first.");
            return trade("Used", Move.usedUp(holderId, row.id, count));
        }
        int left = Math.max(0, most - row.goods.spent());
        if (count > left) throw Refusal.conflict(item.name() + " has only " + left + " of " + most + " left.");
        if (count == left && item.uses() == most) return trade("Used up", Move.usedUp(holderId, row.id, 1));
        return Equipping.setCharges(holding, row, left - count).id;
    }

    /** The pack's first container takes the rest, as far as it has room. */
    private long unpack(StackRow row) {
        var pack = holding.item(row);
        if (pack.contents().isEmpty()) throw Refusal.badInput(pack.name() + " is not a pack.");
        var trade = new Trade(desk);
        trade.hand(new Move.OfItems(holderId, row.id, 1, null, null));
        Long container = null;
        for (var content : pack.contents()) {
            Long inside = container;
            var made = trade.create(
                    Goods.of(content.key()),
                    content.quantity(),
                    holderId,
                    (to, it) -> Stowing.stowIfItFits(to, it, inside));
            if (container == null && holding.item(made).capacity() != null) container = made.id;
        }
        trade.write(reach.member().accountId(), "Unpacked", null);
        return container == null ? 0 : container;
    }

    private long add() {
        var goods = order.goods();
        if (!goods.key().isEmpty() || goods.costCopper() > 0 || !goods.known())
            reach.requireDm("add an item from the catalog, or one with a value");
        var member = reach.member();
        var move =
                new Move.OfNew(goods, order.piecesOr(desk.looks.truth(goods).bundle()), holderId, order.containerId());
        return Trade.of(desk, member.accountId(), member.isDm() ? "Given by the DM" : "Written down", List.of(move))
                .stackIds()
                .get(0);
    }

    private long changeUp() {
        var coins = holding.holder.coins;
        if (coins.equals(coins.changedUp())) throw Refusal.conflict("These coins cannot be changed into larger ones.");
        return trade(
                "Changed coins",
                new Move.OfCoins(holderId, null, coins),
                new Move.OfCoins(null, holderId, coins.changedUp()));
    }

    private long share() {
        var amount = order.coins() == null || order.coins().isBlank() ? holding.holder.coins : order.amount();
        var sharers = order.holderIds().stream().map(reach::known).toList();
        var split = amount.splitWithChange(sharers.size());
        if (!split.each().any())
            throw Refusal.conflict(amount + " is too little to share among " + sharers.size() + ".");
        if (amount.copper() > holding.holder.coins.copper()) throw Trade.tooPoor(holding.holder, amount);
        var stash = reach.party().stream()
                .filter(it -> it.kind() == Holder.Kind.STASH)
                .findFirst()
                .orElseThrow(Holders::unknown);
        var moves = new ArrayList<Move>();
        sharers.stream()
                .filter(it -> it.id() != holderId)
                .forEach(it -> moves.add(new Move.OfCoins(holderId, it.id(), split.each())));
        if (stash.id() != holderId) moves.add(new Move.OfCoins(holderId, stash.id(), split.remainder()));
        return trade("Shared out", moves.toArray(Move[]::new));
    }

    private long trade(String reason, Move... moves) {
        Trade.of(desk, reach.member().accountId(), reason, List.of(moves));
        return 0;
    }
}
