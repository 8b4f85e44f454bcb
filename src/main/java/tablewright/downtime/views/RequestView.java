package tablewright.downtime.views;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.characters.api.Happening;
import tablewright.rules.downtime.Stint;
import tablewright.rules.wealth.Coins;

/**
 * A request, for the DM or a player who has a part in it.
 *
 * @param state the status and what the work is at, in words
 * @param changes how the DM has changed the terms
 * @param days of the stint in hand; 0 until the time is known
 * @param notice why the work stands still, or empty
 * @param headline what came of its latest check, or empty
 * @param awaitsYou whether the viewer has to answer
 * @param operation once it has begun
 * @param actions the commands that the viewer can give now
 */
public record RequestView(
        long id,
        long version,
        long characterId,
        String character,
        String activity,
        String title,
        String status,
        State state,
        List<Detail> terms,
        String note,
        String reply,
        List<String> changes,
        int daysDone,
        int days,
        int daysSpent,
        long spentCopper,
        String notice,
        String headline,
        boolean awaitsYou,
        @Nullable Roll roll,
        List<Entry> log,
        @Nullable Happening operation,
        List<String> actions) {

    /** {@code tone} is {@code good}, {@code warn}, {@code bad}, {@code accent} or empty. */
    public record State(String label, String tone) {}

    /** Real dice that are awaited. {@code step} names this very roll. */
    public record Roll(String step, String text, int count, int sides) {}

    public record Entry(String date, String text) {}

    public boolean can(String action) {
        return actions.contains(action);
    }

    public boolean surgery() {
        return activity.equals("surgery");
    }

    public String spent() {
        return Stint.counted(daysSpent, "day") + " and " + Coins.worth(spentCopper);
    }

    public boolean undecided() {
        return status.equals("submitted") || status.equals("offered");
    }

    public boolean open() {
        return undecided() || status.equals("approved");
    }

    /** What it has told, or its operation once that is over. */
    public List<Entry> story() {
        return operation == null || open()
                ? log
                : operation.lines().stream().map(it -> new Entry("", it.text())).toList();
    }
}
