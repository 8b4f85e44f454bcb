package tablewright.campaigns.calendar;

import tablewright.platform.api.Fields;
import tablewright.campaigns.api.GameTime;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Refusal;

/** A stretch of time as it is typed. Its parts add up. */
public record TypedSpan(@Nullable String days, @Nullable String hours, @Nullable String minutes) {
    private static final int MOST = 100_000;

    long inMinutes() {
        long total = part("Days", days) * GameTime.DAY + part("Hours", hours) * GameTime.HOUR + part("Minutes", minutes);
        if (total == 0) throw Refusal.badInput("Say how many days, hours or minutes pass.");
        return total;
    }

    private static long part(String label, @Nullable String typed) {
        return Fields.optionalWholeNumber(label, typed, 0, MOST).orElse(0);
    }
}
