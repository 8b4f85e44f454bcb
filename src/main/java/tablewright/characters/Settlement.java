package tablewright.characters;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Move;
import tablewright.equipment.api.Stack;

/** Takes what a fight has used out of one inventory, or gives it back. Either is one line of the ledger. */
final class Settlement {
    private final Inventories inventories;
    private final long campaignId;
    private final long holderId;
    private Inventory inventory;

    Settlement(Inventories inventories, Inventory inventory) {
        this.inventories = inventories;
        this.inventory = inventory;
        this.campaignId = inventory.holder().campaignId();
        this.holderId = inventory.holder().id();
    }

    /** Answers with what remains. */
    Inventory take(List<Pack.Use> used) {
        used.stream().filter(Pack.Use::charges).forEach(it -> addCharges(it.lot(), -it.amount()));
        var taken = new TreeMap<Long, Integer>();
        for (var use : pieces(used)) {
            int owed = use.amount();
            for (var stack : use.lot().in(inventory)) {
                int pieces = Math.min(owed, stack.quantity() - taken.getOrDefault(stack.id(), 0));
                if (pieces > 0) taken.merge(stack.id(), pieces, Integer::sum);
                owed -= pieces;
            }
        }
        trade(
                "Used up in a fight",
                taken.entrySet().stream()
                        .map(it -> Move.usedUp(holderId, it.getKey(), it.getValue()))
                        .toList());
        return inventory;
    }

    void giveBack(List<Pack.Use> used) {
        trade(
                "Given back: the fight goes on",
                pieces(used).stream().map(this::returning).toList());
        pieces(used).stream()
                .map(Pack.Use::lot)
                .filter(it -> it.position() != Stack.Position.CARRIED)
                .forEach(this::takeUp);
        used.stream()
                .filter(Pack.Use::charges)
                .forEach(it -> addCharges(it.lot().withSpent(it.amount()), it.amount()));
    }

    private static List<Pack.Use> pieces(List<Pack.Use> used) {
        return used.stream().filter(it -> !it.charges()).toList();
    }

    private Move returning(Pack.Use use) {
        var container = Optional.ofNullable(use.lot().inside())
                .flatMap(inventory::stack)
                .map(Stack::id);
        return new Move.OfNew(use.lot().goods(), use.amount(), holderId, container.orElse(null));
    }

    private void takeUp(Lot lot) {
        var stack = inventory.outermost().stream()
                .filter(it -> !it.equipped() && it.truth().goods().equals(lot.goods()))
                .findFirst()
                .orElseThrow();
        inventories.equip(campaignId, holderId, stack.id(), lot.position());
        inventory = inventories.read(campaignId, holderId);
    }

    /** The DM may have edited the item's charges meanwhile, which must not keep a fight from ending. */
    private void addCharges(Lot lot, int more) {
        lot.in(inventory).stream().filter(it -> it.charges() > 0).findFirst().ifPresent(it -> {
            inventories.setCharges(
                    campaignId, holderId, it.id(), Math.max(0, Math.min(it.charges(), it.chargesLeft() + more)));
            inventory = inventories.read(campaignId, holderId);
        });
    }

    private void trade(String reason, List<Move> moves) {
        if (moves.isEmpty()) return;
        inventories.trade(campaignId, null, reason, moves);
        inventory = inventories.read(campaignId, holderId);
    }
}
