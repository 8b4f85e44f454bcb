package tablewright.downtime.views;

import java.util.List;
import java.util.Locale;

/**
 * Who is busy until when, if every day from now is downtime and every check is passed.
 *
 * @param days how far it reaches
 * @param end the date of its last day
 */
public record Timeline(int days, String end, List<Lane> lanes) {
    /** {@code summary} is such as {@code Busy until 3 March 1000}. */
    public record Lane(String character, String summary, List<Stretch> stretches) {}

    /**
     * One activity, from so many days from now.
     *
     * @param stalled whether it waits for gold or for an answer
     */
    public record Stretch(String title, int from, int days, String until, boolean stalled) {}

    public boolean hasBars() {
        return lanes.stream().flatMap(it -> it.stretches().stream()).anyMatch(it -> it.days() > 0);
    }

    /** For drawing: so many days as a part of its whole width. */
    public String percent(int someDays) {
        return String.format(Locale.ROOT, "%.2f%%", 100.0 * someDays / Math.max(1, days));
    }
}
