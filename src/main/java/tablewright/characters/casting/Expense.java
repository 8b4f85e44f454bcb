package tablewright.characters.casting;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.tables.JsonIds;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Move;
import tablewright.platform.api.Refusal;

/**
 * What a scene took from a character's inventory, so that it can be given back.
 *
 * @param lineId of the ledger, or 0
 */
record Expense(long holderId, long lineId, List<Drawn> charges) {

    /** So many charges of the piece that is now in this stack. */
    record Drawn(long stackId, int charges) {}

    /** {@code spent} has charges or pieces by the id of their stack. */
    static Expense take(
            Inventories inventories, Membership by, long holderId, String reason, Map<String, Integer> spent) {
        var inventory = inventories.read(by.campaignId(), holderId);
        var drawn = new ArrayList<Drawn>();
        var moves = new ArrayList<Move>();
        spent.forEach((id, amount) -> {
            var stack = inventory.stack(Long.parseLong(id)).orElseThrow(Expense::gone);
            if (stack.charges() == 0) {
                moves.add(Move.usedUp(holderId, stack.id(), amount));
            } else if (stack.chargesLeft() < amount) {
                throw Refusal.conflict(stack.name() + " no longer has the charges for this.");
            } else {
                long now = inventories.setCharges(by.campaignId(), holderId, stack.id(), stack.chargesLeft() - amount);
                drawn.add(new Drawn(now, amount));
            }
        });
        return new Expense(
                holderId,
                moves.isEmpty() ? 0 : inventories.trade(by, reason, moves).lineId(),
                drawn);
    }

    /** For a campaign that is being imported. */
    static void renumber(JsonIds stored) {
        stored.mention("holderId", "holder").mention("lineId", "ledger_line").mention("charges.*.stackId", "stack");
    }

    void giveBack(Inventories inventories, Membership by) {
        if (lineId != 0) inventories.reverse(by.campaignId(), by.accountId(), "Taken back", lineId);
        for (var drawn : charges) {
            var stack = inventories
                    .read(by.campaignId(), holderId)
                    .stack(drawn.stackId())
                    .orElseThrow(Expense::gone);
            int left = Math.min(stack.charges(), stack.chargesLeft() + drawn.charges());
            inventories.setCharges(by.campaignId(), holderId, stack.id(), left);
        }
    }

    private static Refusal gone() {
        return Refusal.conflict("The item that this needs is no longer in the inventory.");
    }
}
