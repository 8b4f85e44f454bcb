package tablewright.equipment.inventory;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Outfits;
import tablewright.equipment.api.Stack;
import tablewright.rules.wealth.Coins;

@ApplicationScoped
class Outfitter implements Outfits {
    @Inject
    Desks desks;

    @Override
    public void bring(Membership by, long holderId, String reason, List<Piece> pieces, @Nullable Coins coins) {
        desks.at(by.campaignId(), desk -> {
            var holding = desk.holding(holderId);
            var trade = new Trade(desk);
            var had = new HashMap<String, Integer>();
            holding.rows.forEach(row -> had.merge(holding.item(row).name(), row.quantity, Integer::sum));
            pieces.forEach(it -> add(it, null, holding, had, trade));
            if (coins != null && !coins.equals(holding.holder.coins)) {
                trade.pay(holderId, null, holding.holder.coins);
                trade.pay(null, holderId, coins);
            }
            ready(holding, pieces.stream().flatMap(Piece::withContents).toList());
            return trade.write(by.accountId(), reason, null);
        });
    }

    private static void add(
            Piece piece, @Nullable Long inside, Holding holding, Map<String, Integer> had, Trade trade) {
        String name = nameOf(piece, holding);
        int there = Math.min(piece.quantity(), had.getOrDefault(name, 0));
        had.merge(name, -there, Integer::sum);
        var goods = piece.goods();
        var row = there == piece.quantity()
                ? named(name, holding).findFirst().orElseThrow()
                : trade.create(
                        goods.withSpent(Math.min(goods.spent(), Looks.charges(holding.looks.truth(goods)))),
                        piece.quantity() - there,
                        holding.holder.id,
                        (to, made) -> Stowing.stowIfItFits(to, made, inside));
        piece.contents().forEach(it -> add(it, row.id, holding, had, trade));
    }

    /** Other tools call everything equipped that is at hand, so shields go first: the Armor Class counts them. */
    private static void ready(Holding holding, List<Piece> pieces) {
        var wanted = new HashMap<String, Integer>();
        pieces.stream()
                .filter(Piece::equipped)
                .sorted(Comparator.comparing(
                        it -> holding.looks.seen(it.goods()).shield() == null))
                .forEach(piece -> {
                    String name = nameOf(piece, holding);
                    long inUse = named(name, holding)
                            .filter(it -> it.position != Stack.Position.CARRIED)
                            .count();
                    if (inUse >= wanted.merge(name, 1, Integer::sum)) return;
                    named(name, holding)
                            .filter(it -> it.position == Stack.Position.CARRIED)
                            .min(Comparator.comparing(it -> it.inside != null))
                            .ifPresent(row -> equip(holding, row, piece.position()));
                });
        pieces.stream()
                .filter(Piece::attuned)
                .forEach(piece -> named(nameOf(piece, holding), holding)
                        .min(Comparator.comparing(it -> it.position == Stack.Position.CARRIED))
                        .ifPresent(row -> attune(holding, row)));
    }

    private static String nameOf(Piece piece, Holding holding) {
        return holding.looks.seen(piece.goods()).name();
    }

    private static Stream<StackRow> named(String name, Holding holding) {
        return holding.rows.stream().filter(row -> holding.item(row).name().equals(name));
    }

    /** Nothing is put away to make room. */
    private static void equip(Holding holding, StackRow row, Stack.Position asked) {
        var item = holding.item(row);
        boolean suits = switch (asked) {
            case CARRIED -> Equipping.isWorn(item) || item.weapon() != null || item.shield() != null;
            case WORN -> Equipping.isWorn(item);
            default -> !Looks.movesItself(item);
        };
        if (!suits) return;
        var position = asked == Stack.Position.CARRIED ? Equipping.usualPosition(holding, row) : asked;
        var inTheWay = holding.rows.stream()
                .filter(other -> Equipping.clashes(position, item, other.position, holding.item(other)));
        if (inTheWay.count() < (item.slot() == Item.Slot.FINGER ? Equipping.FINGERS : 1)) {
            Equipping.equip(holding, row, position);
        }
    }

    private static void attune(Holding holding, StackRow row) {
        var attuned = holding.rows.stream().filter(it -> it.attuned).toList();
        if (Equipping.needsAttunement(holding.item(row))
                && attuned.size() < Equipping.MOST_ATTUNED
                && attuned.stream().noneMatch(it -> it.goods.key().equals(row.goods.key()))) {
            Equipping.attune(holding, row);
        }
    }
}
