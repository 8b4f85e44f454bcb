package tablewright.equipment.inventory;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Move;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.gear.Amounts;
import tablewright.rules.wealth.Coins;

/** Moves coins and items, and writes them down as one line of the ledger. */
final class Trade {
    private final Desk desk;
    private final List<Posting> postings = new ArrayList<>();

    Trade(Desk desk) {
        this.desk = desk;
    }

    static Inventories.Receipt of(Desk desk, @Nullable Long accountId, String reason, List<Move> moves) {
        var trade = new Trade(desk);
        var stackIds = new ArrayList<Long>();
        for (var move : moves) {
            if (move instanceof Move.OfCoins it) trade.pay(it.from(), it.to(), it.coins());
            if (move instanceof Move.OfItems it) trade.hand(it).ifPresent(row -> stackIds.add(row.id));
            if (move instanceof Move.OfNew it) {
                stackIds.add(trade.create(
                                it.goods(), it.quantity(), it.to(), (to, row) -> Stowing.stow(to, row, it.inside()))
                        .id);
            }
        }
        return new Inventories.Receipt(trade.write(accountId, reason, null), List.copyOf(stackIds));
    }

    void pay(@Nullable Long from, @Nullable Long to, Coins coins) {
        if (!coins.any()) return;
        var payment = new Coins.Payment(coins, Coins.NONE);
        if (from != null) {
            var payer = desk.holding(from).holder;
            payment = payer.coins.pay(coins).orElseThrow(() -> tooPoor(payer, coins));
            payer.coins = payer.coins.minus(payment.handed()).plus(payment.change());
        }
        if (to != null) {
            var payee = desk.holding(to).holder;
            payee.coins = payee.coins.plus(coins);
        }
        var posting = post(from, to);
        posting.coins = coins;
        posting.handed = payment.handed();
        posting.changeGiven = payment.change();
    }

    static Refusal tooPoor(HolderRow payer, Coins price) {
        if (payer.kind == Holder.Kind.SHOP) return Refusal.conflict(payer.name + " cannot afford " + price + ".");
        return Refusal.conflict(payer.spokenName() + " has " + payer.coins + ", which is "
                + Amounts.price(price.copper() - payer.coins.copper()) + " short of " + price + ".");
    }

    /** {@code placing} puts the new stack where it belongs, and answers with the stack that it ends in. */
    StackRow create(Goods goods, int quantity, long to, BiFunction<Holding, StackRow, StackRow> placing) {
        Holding.checkQuantity(quantity);
        var receiver = desk.holding(to);
        var row = receiver.create(checked(goods), quantity);
        var posting = post(null, to, row);
        var landed = placing.apply(receiver, row);
        posting.toStack = landed.id;
        return landed;
    }

    /** Under the catalog's own spelling of the key, or like goods would not stack. */
    private Goods checked(Goods goods) {
        if (goods.key().isEmpty()) return goods.named(Fields.text("The item’s name", goods.name(), Goods.LONGEST_NAME));
        var item = desk.looks.catalog().get(goods.key());
        if (item.needsBase())
            throw Refusal.badInput(
                    "Choose the weapon, armor, shield or ammunition that " + item.name() + " is made on.");
        return new Goods(item.key(), goods.name(), goods.pounds(), goods.costCopper(), goods.spent(), goods.lot());
    }

    /** Answers with the stack that the pieces end in, unless they are gone. */
    Optional<StackRow> hand(Move.OfItems move) {
        var giver = desk.holding(move.from());
        var row = giver.cut(giver.get(move.stackId()), move.quantity());
        Long to = move.to();
        if (to != null && to == move.from()) return Optional.of(Stowing.stow(giver, row, move.inside()));
        var parts = giver.withContents(row);
        var posting = post(move.from(), to, row);
        parts.stream().skip(1).forEach(part -> post(move.from(), to, part));
        if (to == null) {
            parts.forEach(giver::destroy);
            return Optional.empty();
        }
        var receiver = desk.holding(to);
        giver.handOver(row, receiver);
        var landed = Stowing.stow(receiver, row, move.inside());
        posting.toStack = landed.id;
        return Optional.of(landed);
    }

    /** Notes a stack that is about to move, and moves nothing. */
    Posting post(@Nullable Long from, @Nullable Long to, StackRow row) {
        var posting = post(from, to);
        posting.goods = row.goods;
        posting.quantity = row.quantity;
        posting.seenName = desk.looks.seen(row.goods).name();
        posting.trueName = desk.looks.truth(row.goods).name();
        posting.fromStack = row.id;
        posting.fromInside = row.inside;
        posting.toStack = row.id;
        return posting;
    }

    private Posting post(@Nullable Long from, @Nullable Long to) {
        var posting = new Posting();
        posting.giver = from;
        posting.receiver = to;
        postings.add(posting);
        return posting;
    }

    /** Answers with the line's id, or 0 if nothing changed hands. */
    long write(@Nullable Long accountId, String reason, @Nullable Long reverses) {
        if (postings.isEmpty()) return 0;
        var line = new LedgerLine();
        line.campaignId = desk.campaignId;
        line.accountId = accountId;
        line.writtenAt = Instant.now();
        line.reason = Fields.text("The reason", reason, Inventories.LONGEST_REASON);
        line.reverses = reverses;
        desk.database.persist(line);
        for (var posting : postings) {
            posting.lineId = line.id;
            desk.database.persist(posting);
        }
        return line.id;
    }
}
