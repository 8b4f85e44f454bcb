package tablewright.downtime.views;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.downtime.Stint;
import tablewright.rules.wealth.Coins;

/**
 * A campaign's downtime.
 *
 * @param day today, counted from the campaign's first
 * @param inbox the requests that the DM has to decide; empty for a player
 * @param characters those that the viewer acts for
 * @param undo the latest advance or grant, for the DM
 */
public record BoardView(
        long day,
        String date,
        List<RequestView> inbox,
        List<Agenda> characters,
        Timeline timeline,
        @Nullable Undo undo) {

    /** One character's days, gold and requests. {@code open} has what waits for the viewer first, and then the queue. */
    public record Agenda(
            long id,
            String name,
            String path,
            int daysInHand,
            long purseCopper,
            long reservedCopper,
            boolean ownDice,
            List<RequestView> open,
            List<RequestView> past,
            boolean morePast) {

        public String gold() {
            return Coins.worth(purseCopper)
                    + (reservedCopper == 0 ? "" : ", " + Coins.worth(reservedCopper) + " reserved");
        }

        public String inHand() {
            return Stint.counted(daysInHand, "day") + " in hand";
        }
    }

    public record Undo(long step, String what) {}

    public boolean severalToDecide() {
        return inbox.size() > 1;
    }
}
