package tablewright.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tablewright.access.RouteTable.Row;

/** One row of the route table as one person, with its times in milliseconds on the small and the large campaign. */
record Timing(Row row, String role, List<Double> small, List<Double> large) {
    static final double MOST_MILLISECONDS = 30;
    static final double HIGHEST_RATIO = 2;
    static final String HEADING = "   small ms      large ms\n  p50    p95    p50    p95  ratio    n  as      request";

    /** A player and the DM read different pages, but their commands do the same work. */
    static Stream<Timing> of(Row row) {
        var members = row.served().stream().filter(List.of("player", "dm", "host")::contains);
        var roles = row.slow() ? row.served().stream() : row.reads() ? members : members.limit(1);
        return roles.map(it -> new Timing(row, it, new ArrayList<>(), new ArrayList<>()));
    }

    double worst() {
        return Math.max(percentile(small, 95), percentile(large, 95));
    }

    double largeMedian() {
        return percentile(large, 50);
    }

    boolean isTooSlow() {
        return !row.slow() && worst() >= MOST_MILLISECONDS;
    }

    boolean growsTooMuch() {
        return !row.slow() && ratio() > HIGHEST_RATIO;
    }

    boolean misses() {
        return isTooSlow()
                || growsTooMuch()
                || small.contains(Double.POSITIVE_INFINITY)
                || large.contains(Double.POSITIVE_INFINITY);
    }

    String line() {
        return String.format(
                Locale.ROOT,
                "%5.1f %6.1f %6.1f %6.1f %6.1f %4d  %-7s %s %s%s",
                percentile(small, 50),
                percentile(small, 95),
                largeMedian(),
                percentile(large, 95),
                ratio(),
                large.size(),
                role,
                row.request().method(),
                row.request().target(),
                misses() ? "  MISSES" : row.slow() ? "  (no limit)" : "");
    }

    /** Of the medians, which a pause of the collector does not move. */
    private double ratio() {
        return largeMedian() / percentile(small, 50);
    }

    /** By nearest rank: of 60 samples, p95 is the fourth slowest. */
    static double percentile(List<Double> samples, int percent) {
        return samples.stream().sorted().toList().get((samples.size() * percent + 99) / 100 - 1);
    }
}
