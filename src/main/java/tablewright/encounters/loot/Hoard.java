package tablewright.encounters.loot;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Move;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.Refusal;
import tablewright.rules.wealth.Coins;

/** The loot that is prepared with an encounter. It is only a list: each run of the encounter makes the things anew. */
public record Hoard(Coins coins, List<Entry> entries, int lastId) {
    public static final Hoard EMPTY = new Hoard(Coins.NONE, List.of(), 0);

    private static final int MOST_ENTRIES = 200;

    public record Entry(int id, Goods goods, int quantity) {}

    public Hoard withCoins(Coins other) {
        return new Hoard(other, entries, lastId);
    }

    public Hoard plus(Goods goods, int quantity) {
        var all = new ArrayList<>(entries);
        var same = all.stream().filter(entry -> entry.goods().equals(goods)).findFirst();
        if (same.isPresent()) {
            int total = same.get().quantity() + quantity;
            if (total > Stack.MOST_PIECES) {
                throw Refusal.badInput(
                        String.format(Locale.US, "Loot can have at most %,d of one thing.", Stack.MOST_PIECES));
            }
            all.set(all.indexOf(same.get()), new Entry(same.get().id(), goods, total));
            return new Hoard(coins, all, lastId);
        }
        if (all.size() >= MOST_ENTRIES) {
            throw Refusal.conflict("An encounter’s loot can have at most " + MOST_ENTRIES + " different things.");
        }
        all.add(new Entry(lastId + 1, goods, quantity));
        return new Hoard(coins, all, lastId + 1);
    }

    public Hoard without(int id) {
        return new Hoard(
                coins, entries.stream().filter(entry -> entry.id() != id).toList(), lastId);
    }

    /** Unidentified things get a new lot each time, so that those of two runs do not stack and give each other away. */
    List<Move> movesTo(long holderId) {
        var moves = new ArrayList<Move>();
        moves.add(new Move.OfCoins(null, holderId, coins));
        for (var entry : entries) {
            var goods = entry.goods();
            moves.add(Move.created(goods.known() ? goods : goods.unidentified(), entry.quantity(), holderId));
        }
        return moves;
    }
}
