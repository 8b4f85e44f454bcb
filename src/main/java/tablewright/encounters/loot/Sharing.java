package tablewright.encounters.loot;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Move;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;

/** The party's side of loot: taking things, and splitting the coins. Each answers with its line of the ledger. */
@ApplicationScoped
@Transactional
class Sharing {
    static final String LOOTED = "Looted";

    @Inject
    Hauls hauls;

    @Inject
    Inventories inventories;

    /** Without a holder it goes to the member's first character, and without a quantity the whole stack does. */
    long take(Membership member, long id, long stackId, @Nullable Long holderId, @Nullable String quantity) {
        inventories.lock(member.campaignId());
        var pile = hauls.read(member, id).pile();
        var taker = inventories.controlledBy(member).stream()
                .filter(holder -> holderId == null || holder.id() == holderId)
                .findFirst()
                .orElseThrow(
                        () -> Refusal.forbidden("You can take loot only for your own characters and for the party."));
        var stack = pile.stack(stackId).orElseThrow(() -> Refusal.conflict("That is gone: somebody was quicker."));
        int pieces = Fields.optionalWholeNumber("The quantity", quantity, 1, Stack.MOST_PIECES)
                .orElse(stack.quantity());
        return inventories
                .trade(member, LOOTED, List.of(Move.of(pile.holder().id(), stackId, pieces, taker.id())))
                .lineId();
    }

    long split(Membership member, long id) {
        inventories.lock(member.campaignId());
        var haul = hauls.read(member, id);
        if (!haul.pile().coins().any()) throw Refusal.conflict("There are no coins left to split.");
        var shares = hauls.shares(member, haul);
        var split = shares.split();
        long pile = haul.pile().holder().id();
        var moves = new ArrayList<Move>();
        shares.sharers().forEach(character -> moves.add(new Move.OfCoins(pile, character.id(), split.each())));
        moves.add(new Move.OfCoins(pile, inventories.stash(member.campaignId()), split.remainder()));
        return inventories.trade(member, "Loot split", moves).lineId();
    }
}
