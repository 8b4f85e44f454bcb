package tablewright.equipment.api;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.rules.wealth.Coins;

/** Hands over gear that has arrived with a character. Like {@link Inventories}, it joins the caller's transaction. */
public interface Outfits {
    /**
     * So many single pieces, with what is in them.
     *
     * @param position where an equipped one goes, or {@code CARRIED} for the usual place
     */
    record Piece(
            Goods goods,
            int quantity,
            boolean equipped,
            Stack.Position position,
            boolean attuned,
            List<Piece> contents) {

        public Stream<Piece> withContents() {
            return Stream.concat(Stream.of(this), contents.stream().flatMap(Piece::withContents));
        }
    }

    /**
     * Adds the pieces that the holder lacks by name, as one line of the ledger, and takes none away. They are stowed,
     * equipped and attuned to as far as there is room.
     *
     * @param coins what it is to have afterwards, or null to leave its purse alone
     */
    void bring(Membership by, long holderId, String reason, List<Piece> pieces, @Nullable Coins coins);
}
