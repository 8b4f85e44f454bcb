package tablewright.equipment.inventory;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Goods;
import tablewright.platform.api.Refusal;

/** Takes back one line of the ledger with a new line, as long as its receivers still have what they got. */
final class Reversal {
    private final Desk desk;
    private final LedgerLine line;
    private final Trade trade;

    /** Pieces that are with their giver again, but not yet in their container. */
    private record Returned(Posting posting, Holding giver, StackRow row) {}

    private final Deque<Returned> returned = new ArrayDeque<>();

    private Reversal(Desk desk, LedgerLine line) {
        this.desk = desk;
        this.line = line;
        this.trade = new Trade(desk);
    }

    static boolean isDone(Desk desk, long lineId) {
        return find(desk, lineId).reversed;
    }

    private static LedgerLine find(Desk desk, long lineId) {
        var line = desk.database.find(LedgerLine.class, lineId);
        if (line == null || line.campaignId != desk.campaignId) throw Refusal.notFound("The ledger has no such line.");
        return line;
    }

    static long of(Desk desk, @Nullable Long accountId, String reason, long lineId) {
        var line = find(desk, lineId);
        if (line.reversed) throw Refusal.conflict("Line " + lineId + " has been reversed already.");
        if (line.reverses != null)
            throw Refusal.conflict("Line " + lineId + " is itself a reversal. Make the trade again instead.");
        return new Reversal(desk, line).run(accountId, reason);
    }

    private long run(@Nullable Long accountId, String reason) {
        var lastFirst = desk.database
                .createQuery("from Posting where lineId = :id order by id desc", Posting.class)
                .setParameter("id", line.id)
                .getResultList();
        for (var posting : lastFirst) {
            checkStillThere(posting.giver);
            checkStillThere(posting.receiver);
            if (posting.goods == null) returnCoins(posting);
            else returnItems(posting, posting.goods);
        }
        putBackIntoContainers();
        line.reversed = true;
        return trade.write(accountId, reason, line.id);
    }

    private void checkStillThere(@Nullable Long holderId) {
        var holder = holderId == null ? null : desk.database.find(HolderRow.class, holderId);
        if (holder != null && holder.closed) throw refusal(holder.name + " has been removed.");
    }

    private void returnCoins(Posting posting) {
        if (posting.receiver != null
                && desk.holding(posting.receiver).holder.coins.copper() < posting.coins.copper()) {
            throw dependedOn(posting, posting.receiver, later -> later.goods == null);
        }
        trade.pay(posting.receiver, posting.giver, posting.coins);
        if (posting.giver == null) return;
        var payer = desk.holding(posting.giver).holder;
        var inExchange = posting.coins.plus(posting.changeGiven);
        if (payer.coins.includes(inExchange))
            payer.coins = payer.coins.minus(inExchange).plus(posting.handed);
    }

    private void returnItems(Posting posting, Goods goods) {
        var giver = posting.giver == null ? null : desk.holding(posting.giver);
        if (posting.receiver == null) {
            if (giver == null) return;
            var row = giver.create(goods, posting.quantity);
            trade.post(null, posting.giver, row);
            returned.push(new Returned(posting, giver, row));
            return;
        }
        var receiver = desk.holding(posting.receiver);
        int owed = posting.quantity;
        for (var stack : candidates(receiver, posting, goods)) {
            if (owed == 0) break;
            var row = receiver.cut(stack, Math.min(owed, stack.quantity));
            owed -= row.quantity;
            // What was put into a container since then stays with the receiver.
            receiver.contents(row).forEach(inner -> inner.inside = null);
            trade.post(posting.receiver, posting.giver, row);
            if (giver == null) {
                receiver.destroy(row);
            } else {
                receiver.handOver(row, giver);
                returned.push(new Returned(posting, giver, row));
            }
        }
        if (owed > 0)
            throw dependedOn(posting, posting.receiver, later -> later.goods != null && isAlike(later.goods, goods));
    }

    /** The very stack if it is still there, and otherwise its like, with what is in use last. */
    private static List<StackRow> candidates(Holding receiver, Posting posting, Goods goods) {
        return receiver.rows.stream()
                .filter(row -> isAlike(row.goods, goods))
                .sorted(Comparator.comparing((StackRow row) -> !Objects.equals(posting.toStack, row.id))
                        .thenComparing(row -> !row.goods.equals(goods))
                        .thenComparing(row -> !row.isIdle()))
                .toList();
    }

    /** Identifying a thing or spending its charges does not make it another. */
    private static boolean isAlike(Goods one, Goods other) {
        return one.key().isEmpty()
                ? one.identified().equals(other.identified())
                : one.key().equals(other.key());
    }

    private void putBackIntoContainers() {
        var newIds = new HashMap<Long, Long>();
        var hadContents = returned.stream().map(it -> it.posting().fromInside).collect(Collectors.toSet());
        for (var each : returned) {
            if (!each.giver().rows.contains(each.row()) || each.row().inside != null) continue;
            Long inside = each.posting().fromInside;
            var landed = Stowing.stowIfItFits(each.giver(), each.row(), newIds.getOrDefault(inside, inside));
            if (hadContents.contains(each.posting().fromStack)) newIds.put(each.posting().fromStack, landed.id);
        }
    }

    /** Names the latest line that still stands and took such a thing from the receiver. */
    private Refusal dependedOn(Posting posting, long receiver, Predicate<Posting> tookIt) {
        String lack = desk.holding(receiver).holder.name + " no longer has " + posting.what(true) + ".";
        return desk
                .database
                .createQuery("""
                        select p from Posting p join LedgerLine l on l.id = p.lineId
                        where p.giver = :holder and l.id > :line and not l.reversed and (l.reverses is null or l.reverses < :line)
                        order by p.id desc""", Posting.class)
                .setParameter("holder", receiver)
                .setParameter("line", line.id)
                .getResultList()
                .stream()
                .filter(tookIt)
                .findFirst()
                .map(later -> refusal(lack + " Line " + later.lineId + " ("
                        + desk.database.find(LedgerLine.class, later.lineId).reason + ": " + later.what(true)
                        + ") depends on it."))
                .orElseGet(() -> refusal(lack));
    }

    private Refusal refusal(String why) {
        return Refusal.conflict("Line " + line.id + " cannot be reversed: " + why);
    }
}
