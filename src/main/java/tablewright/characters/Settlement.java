package tablewright.characters;

import java.util.List;
import java.util.TreeMap;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Move;
import tablewright.equipment.api.Stack;

/** Takes what a fight has used out of one inventory, or gives it back. Giving back reverses the ledger line of the taking. */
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

    Inventory remaining() {
        return inventory;
    }

    /** Answers with the line of the ledger, or 0 if no piece went. */
    long take(List<Pack.Use> used) {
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
        var moves = taken.entrySet().stream()
                .map(it -> Move.usedUp(holderId, it.getKey(), it.getValue()))
                .toList();
        if (moves.isEmpty()) return 0;
        long lineId =
                inventories.trade(campaignId, null, "Used up in a fight", moves).lineId();
        inventory = inventories.read(campaignId, holderId);
        return lineId;
    }

    void giveBack(List<Pack.Use> used, long lineId) {
        if (lineId != 0) {
            inventories.reverse(campaignId, null, "Given back: the fight goes on", lineId);
            inventory = inventories.read(campaignId, holderId);
        }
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
}
