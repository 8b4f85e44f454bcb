package tablewright.equipment.shops;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Move;
import tablewright.equipment.api.Stack;
import tablewright.equipment.api.TypedPieces;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.gear.Amounts;

/** Changes what a shop sells. Limited stock comes and goes through the ledger. */
@ApplicationScoped
@Transactional
class Stocking {
    private static final int MOST_WARES = 1000;
    private static final int LONGEST_PRICE = 80;

    @Inject
    EntityManager database;

    @Inject
    Shops shops;

    @Inject
    Shopkeeping keeping;

    @Inject
    Inventories inventories;

    /** Without a quantity the ware is unlimited, unless it is magical, unidentified or already counted. Answers with its id. */
    long add(Membership dm, long shopId, TypedPieces typed) {
        var store = lock(dm, shopId);
        var goods = typed.goods(store.catalog());
        var listed = store.wares().stream()
                .filter(ware -> ware.goods().equals(goods))
                .findFirst();
        var row = listed.map(this::rowOf)
                .orElseGet(() -> list(store, List.of(goods)).get(0));
        boolean magical = store.catalog().find(goods.key()).map(Item::magic).isPresent();
        boolean counted = typed.quantity() != null && !typed.quantity().isBlank();
        row.unlimited = !counted && (listed.isPresent() ? row.unlimited : goods.known() && !magical);
        if (!row.unlimited) {
            trade(
                    dm,
                    List.of(Move.created(
                            goods, typed.pieces(store.catalog()), store.shop().holderId())));
        }
        return row.id;
    }

    /** Adds to what is there, and lists nothing twice. Answers with the number of new wares. */
    int fill(Membership dm, long shopId, Assortment assortment) {
        var store = lock(dm, shopId);
        var listed = store.wares().stream().map(ware -> ware.goods().key()).collect(Collectors.toSet());
        var drawn = assortment.draw(store.catalog(), listed);
        if (drawn.isEmpty()) throw Refusal.conflict("The catalog has nothing more for a shop of that kind and wealth.");
        var rows =
                list(store, drawn.stream().map(it -> Goods.of(it.item().key())).toList());
        var moves = new ArrayList<Move>();
        for (int i = 0; i < rows.size(); i++) {
            var row = rows.get(i);
            row.unlimited = drawn.get(i).pieces().isEmpty();
            drawn.get(i)
                    .pieces()
                    .ifPresent(pieces -> moves.add(
                            Move.created(row.goods, pieces, store.shop().holderId())));
        }
        trade(dm, moves);
        return rows.size();
    }

    void change(Membership dm, long shopId, long wareId, TypedWare typed) {
        var store = lock(dm, shopId);
        var ware = store.ware(wareId);
        var row = rowOf(ware);
        if (typed.price() != null) {
            var price = Fields.optionalText("The price", typed.price(), LONGEST_PRICE);
            row.priceCopper = price.isEmpty() ? null : Amounts.copper("The price", price);
        }
        Boolean hidden = typed.hidden();
        if (hidden != null && hidden != ware.hidden()) {
            row.hidden = hidden == Ware.isSecret(row.goods, store.catalog()) ? null : hidden;
        }
        if (typed.stock() != null) row.unlimited = false;
        if (typed.unlimited() != null) row.unlimited = typed.unlimited();
        boolean identified = Objects.requireNonNullElse(typed.identified(), row.goods.known());
        if (row.unlimited && !identified) {
            throw Refusal.badInput("An unidentified ware cannot be unlimited. Say how many are in stock.");
        }
        int stock = typed.stock() == null
                ? ware.count()
                : Fields.wholeNumber("The stock", typed.stock(), 0, Stack.MOST_PIECES);
        int kept = Math.min(stock, ware.count());
        if (identified != row.goods.known()) {
            relabel(store, row, identified ? row.goods.identified() : row.goods.unidentified());
            kept = 0;
        }
        var moves = new ArrayList<>(ware.fromShelf(store.shop(), ware.count() - kept, null, null));
        if (stock > kept)
            moves.add(Move.created(row.goods, stock - kept, store.shop().holderId()));
        trade(dm, moves);
    }

    void remove(Membership dm, long shopId, long wareId) {
        var store = lock(dm, shopId);
        remove(dm, store, List.of(store.ware(wareId)));
    }

    void clear(Membership dm, long shopId) {
        var store = lock(dm, shopId);
        remove(dm, store, store.wares());
    }

    private void remove(Membership dm, Storefront store, List<Ware> wares) {
        wares.forEach(ware -> database.remove(rowOf(ware)));
        trade(
                dm,
                wares.stream()
                        .flatMap(ware -> ware.fromShelf(store.shop(), ware.count(), null, null).stream())
                        .toList());
    }

    /** Goods have one line of the price list, so a ware that becomes the same as another joins that one. */
    private void relabel(Storefront store, WareRow row, Goods goods) {
        row.goods = goods;
        if (store.wares().stream().anyMatch(other -> other.goods().equals(goods))) database.remove(row);
    }

    private List<WareRow> list(Storefront store, List<Goods> goods) {
        if (store.wares().size() + goods.size() > MOST_WARES) {
            throw Refusal.conflict(String.format(Locale.US, "A shop can have at most %,d wares.", MOST_WARES));
        }
        return goods.stream().map(it -> keeping.list(store.shop().id(), it)).toList();
    }

    private void trade(Membership dm, List<Move> moves) {
        inventories.trade(dm, "Stock changed", moves);
    }

    private WareRow rowOf(Ware ware) {
        return database.find(WareRow.class, ware.id());
    }

    private Storefront lock(Membership dm, long shopId) {
        inventories.lock(dm.campaignId());
        var store = shops.read(dm, shopId);
        keeping.announce(store.shop());
        return store;
    }
}
