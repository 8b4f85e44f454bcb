package tablewright.rules.adventuring;

import java.util.ArrayList;

/** Lengths of game time, in minutes and in words. */
public final class Durations {
    public static final int HOUR = 60;
    public static final int DAY = 24 * HOUR;

    private Durations() {}

    /** In its largest units: {@code 3 days}, {@code 1 hour 30 minutes}. */
    public static String span(long minutes) {
        var parts = new ArrayList<String>();
        if (minutes > DAY) {
            parts.add(counted(minutes / DAY, "day"));
        }
        long hours = (minutes > DAY ? minutes % DAY : minutes) / HOUR;
        if (hours > 0) {
            parts.add(counted(hours, "hour"));
        }
        if (parts.isEmpty() || (minutes < DAY && minutes % HOUR > 0)) {
            parts.add(counted(minutes % HOUR, "minute"));
        }
        return String.join(" ", parts);
    }

    /** {@code 1 day}, {@code 2 days}. */
    public static String counted(long count, String unit) {
        return count + " " + unit + (count == 1 ? "" : "s");
    }
}
