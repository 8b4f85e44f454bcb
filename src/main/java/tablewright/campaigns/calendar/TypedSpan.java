package tablewright.campaigns.calendar;

import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.GameTime;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;

/** A stretch of time as it is typed. Its parts add up. */
public record TypedSpan(
        @Nullable String days,
        @Nullable String hours,
        @Nullable String minutes) {
    private static final int MOST = 100_000;
    private static final int LONGEST = 40;

    long inMinutes() {
        long total = part("Days", "d|days?", days) * GameTime.DAY
                + part("Hours", "h|hrs?|hours?", hours) * GameTime.HOUR
                + part("Minutes", "m|mins?|minutes?", minutes);
        if (total == 0) throw Refusal.badInput("Say how many days, hours or minutes pass.");
        return total;
    }

    private static long part(String label, String units, @Nullable String typed) {
        String number =
                Fields.optionalText(label, typed, LONGEST).replaceFirst("(?i)(?<=\\d) *(" + units + ")\\.?$", "");
        return Fields.optionalWholeNumber(label, number, 0, MOST).orElse(0);
    }
}
