package tablewright.equipment.api;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;

/**
 * Who holds what. The caller has checked the viewer's rights; an id from another campaign is refused with 404.
 *
 * <p>Every change joins the caller's transaction, and first takes the lock of the campaign's channel. A refusal rolls
 * that transaction back.
 */
public interface Inventories {
    /** In characters, for a line of the ledger. */
    int LONGEST_REASON = 200;

    /** The ledger line, or 0 if nothing changed hands, and for each move of items to a holder the stack it ended in. */
    record Receipt(long lineId, List<Long> stackIds) {}

    /** Makes an empty holder. Players see a shop's name in their ledger, but not that of loot or of an unshared NPC. */
    long open(long campaignId, Holder.Kind kind, String name);

    void rename(long campaignId, long holderId, String name);

    /** The holder leaves every list and trade, with whatever it has. It can still be read, and its ledger lines stay. */
    void close(long campaignId, long holderId);

    /** Brings a closed holder back as it was. */
    void reopen(long campaignId, long holderId);

    /** The id of the party stash, which is made when it is first asked for. */
    long stash(long campaignId);

    /** All but shops and loot, with the characters first. */
    List<Holder> party(long campaignId);

    /** The characters that this member acts for, and the shared holders. For a DM, all of {@link #party}. */
    List<Holder> controlledBy(Membership member);

    Inventory read(long campaignId, long holderId);

    /** By holder, in a fixed number of queries. */
    Map<Long, Inventory> read(long campaignId, Collection<Long> holderIds);

    /** Keeps what is read afterwards from changing until the caller's transaction ends. */
    void lock(long campaignId);

    /**
     * The only way in which coins and items come, go or change hands: all the moves or none, as one line of the ledger.
     *
     * @param reason such as {@code Bought}; the players whose holders take part read it
     */
    Receipt trade(long campaignId, @Nullable Long accountId, String reason, List<Move> moves);

    default Receipt trade(Membership by, String reason, List<Move> moves) {
        return trade(by.campaignId(), by.accountId(), reason, moves);
    }

    /** Takes a line of the ledger back with a new one, unless the DM has done so. Refuses if what it gave is gone. */
    void reverse(long campaignId, @Nullable Long accountId, String reason, long lineId);

    /** Holds, wears or puts away one piece, and puts away whatever is in its way. Answers with that piece's stack. */
    long equip(long campaignId, long holderId, long stackId, Stack.Position position);

    /** Sets the charges or uses left of one piece. Answers with that piece's stack. */
    long setCharges(long campaignId, long holderId, long stackId, int left);

    void setIdentified(long campaignId, long holderId, long stackId, boolean identified);
}
