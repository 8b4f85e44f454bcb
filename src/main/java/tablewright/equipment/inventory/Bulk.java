package tablewright.equipment.inventory;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Move;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Keyed;

/** Carries out a DM's command on many holders or stacks. Each gets a ledger line of its own, to be reversed alone. */
final class Bulk {
    enum Type implements Keyed {
        GIVE_ITEM,
        GIVE_COINS,
        TAKE_COINS,
        MOVE,
        TAKE,
        IDENTIFY
    }

    private final Desk desk;
    private final Reach reach;
    private final Order order;

    Bulk(Desk desk, Reach reach, Order order) {
        this.desk = desk;
        this.reach = reach;
        this.order = order;
    }

    void run() {
        switch (order.typeAmong(Type.class)) {
            case GIVE_ITEM ->
                eachHolder("Given by the DM", id -> {
                    var goods = order.goods();
                    return Move.created(
                            goods, order.piecesOr(desk.looks.truth(goods).bundle()), id);
                });
            case GIVE_COINS -> eachHolder("Given by the DM", id -> new Move.OfCoins(null, id, order.amount()));
            case TAKE_COINS -> eachHolder("Taken by the DM", id -> new Move.OfCoins(id, null, order.amount()));
            case MOVE ->
                moveAll("Moved by the DM", reach.known(order.receiverId()).id());
            case TAKE -> moveAll("Taken by the DM", null);
            case IDENTIFY -> chosen().forEach(row -> Equipping.setIdentified(desk.holding(row.holderId), row, true));
        }
    }

    private void eachHolder(String reason, Function<Long, Move> move) {
        order.holderIds().forEach(id -> trade(reason, move.apply(reach.known(id).id())));
    }

    /** What is chosen along with its container stays in it. */
    private void moveAll(String reason, @Nullable Long to) {
        var chosen = chosen();
        var goAlong = chosen.stream()
                .flatMap(row ->
                        desk.holding(row.holderId).withContents(row).stream().skip(1))
                .collect(Collectors.toSet());
        chosen.stream()
                .filter(row -> !goAlong.contains(row) && !Objects.equals(to, row.holderId))
                .map(row -> new Move.OfItems(row.holderId, row.id, row.quantity, to, null))
                .toList()
                .forEach(move -> trade(reason, move));
    }

    private List<StackRow> chosen() {
        var ids = order.stackIds();
        var rows = desk.database
                .createQuery("from StackRow where id in :ids and holderId in :holders order by id", StackRow.class)
                .setParameter("ids", ids)
                .setParameter("holders", reach.party().stream().map(Holder::id).toList())
                .getResultList();
        if (rows.size() < ids.size())
            throw Refusal.conflict("One of the chosen items is no longer there. Look again, and choose anew.");
        return rows;
    }

    private void trade(String reason, Move move) {
        Trade.of(desk, reach.member().accountId(), order.reasonOr(reason), List.of(move));
    }
}
