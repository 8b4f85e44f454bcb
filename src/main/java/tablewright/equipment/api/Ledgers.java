package tablewright.equipment.api;

import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;

/** Reads the whole ledger, in the words that a member may know. */
public interface Ledgers {
    /**
     * Coins, or pieces of one thing, that changed hands. A name is empty for the world outside, or for nobody.
     *
     * @param what an item's name, or the coins
     * @param quantity 0 for coins
     * @param copper what the coins are worth, or 0
     */
    record Transfer(
            Instant at,
            String by,
            String reason,
            String from,
            String to,
            String what,
            int quantity,
            long copper,
            boolean reversed) {}

    /**
     * Oldest first, fetched as the stream is read. Refuses a holder that the member cannot open.
     *
     * @param holderId null for all that the member can open
     */
    Stream<Transfer> transfers(Membership member, @Nullable Long holderId);
}
