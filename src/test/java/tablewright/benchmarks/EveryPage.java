package tablewright.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import tablewright.access.Attempt;
import tablewright.access.Participant;
import tablewright.access.RouteTable;
import tablewright.access.RouteTable.Row;
import tablewright.access.StockedCampaign;

/** Times every row of the route table on a small campaign and on a {@link LargeCampaign}, and prints them worst first. */
public final class EveryPage {
    private static final double MOST_MILLISECONDS = 30;
    private static final double HIGHEST_RATIO = 2;

    private final StockedCampaign small;
    private final StockedCampaign large;

    /** One row as one person, with its times in milliseconds. */
    record Timing(Row row, String role, List<Double> small, List<Double> large) {
        double worst() {
            return Math.max(percentile(small, 95), percentile(large, 95));
        }

        /** Of the medians, which a pause of the collector does not move. */
        double ratio() {
            return percentile(large, 50) / percentile(small, 50);
        }

        boolean misses() {
            return Double.isInfinite(worst())
                    || (!row.slow() && (worst() >= MOST_MILLISECONDS || ratio() > HIGHEST_RATIO));
        }
    }

    private EveryPage(StockedCampaign small, StockedCampaign large) {
        this.small = small;
        this.large = large;
    }

    /** Spends this long on timing the rows that the pattern finds, and fails if any misses a limit. */
    public static void run(Path jar, Duration time, Pattern wanted) throws Exception {
        var table = new RouteTable();
        var folder = Files.createTempDirectory(Path.of("target"), "every-page");
        try (var server =
                new ServerProcess(folder, ServerProcess.freePort()).withJar(jar).start()) {
            var host = new Participant(server.address(), ServerProcess.OWNER, ServerProcess.PASSWORD).signIn();
            var small = new StockedCampaign(table, host);
            var large = new StockedCampaign(table, host);
            LargeCampaign.addCharacters(large);
            server.stop();
            LargeCampaign.addLedgerLines(large, server.data());
            server.start();
            LargeCampaign.addCreaturesItemsAndFights(large);
            var rows = table.rows().stream()
                    .filter(row -> wanted.matcher(row.request().toString()).find())
                    .toList();
            var timings = new EveryPage(small, large).time(rows, time);
            print(timings);
            if (timings.stream().anyMatch(Timing::misses)) throw new AssertionError("Some rows miss a limit.");
        }
    }

    /** Reads come first, because writes leave both campaigns larger. */
    private List<Timing> time(List<Row> rows, Duration time) {
        var timings = rows.stream()
                .flatMap(
                        row -> roles(row).stream().map(it -> new Timing(row, it, new ArrayList<>(), new ArrayList<>())))
                .toList();
        var quick = timings.stream().filter(it -> !it.row().slow()).toList();
        goRound(quick.stream().filter(it -> it.row().reads()).toList(), share(time, 40));
        goRound(quick.stream().filter(it -> !it.row().reads()).toList(), share(time, 54));
        goRound(timings.stream().filter(it -> it.row().slow()).toList(), share(time, 6));
        return timings;
    }

    /** A player and the DM read different pages, but their commands do the same work. */
    private static List<String> roles(Row row) {
        if (row.slow()) return row.served();
        var members = row.served().stream()
                .filter(List.of("player", "dm", "host")::contains)
                .toList();
        return row.reads() ? members : members.stream().limit(1).toList();
    }

    /** Each round tries every row once, so no row is warmer than in real use. The first fifth is not counted. */
    private void goRound(List<Timing> timings, Duration time) {
        if (timings.isEmpty()) return;
        var start = Instant.now();
        do {
            timings.forEach(this::sample);
        } while (Instant.now().isBefore(start.plus(share(time, 20))));
        for (var timing : timings) {
            timing.small().clear();
            timing.large().clear();
        }
        do {
            timings.forEach(this::sample);
        } while (Instant.now().isBefore(start.plus(time)));
    }

    private void sample(Timing timing) {
        timing.small().add(milliseconds(timing, small));
        timing.large().add(milliseconds(timing, large));
    }

    /** A request that fails takes forever, so that the other rows still get their figures. */
    private static double milliseconds(Timing timing, StockedCampaign campaign) {
        try {
            var ready =
                    new Attempt(campaign, timing.role()).prepare(timing.row().request());
            var answer = ready.send();
            ready.tidyUp(answer);
            return answer.nanos() / 1e6;
        } catch (AssertionError failure) {
            System.out.println(failure.getMessage());
            return Double.POSITIVE_INFINITY;
        }
    }

    private static void print(List<Timing> timings) {
        System.out.println("   small ms      large ms\n  p50    p95    p50    p95  ratio    n  as      request");
        timings.stream()
                .sorted(Comparator.comparing((Timing it) -> it.row().slow()).thenComparing(it -> -it.worst()))
                .forEach(it -> System.out.printf(
                        Locale.ROOT,
                        "%5.1f %6.1f %6.1f %6.1f %6.1f %4d  %-7s %s %s%s%n",
                        percentile(it.small(), 50),
                        percentile(it.small(), 95),
                        percentile(it.large(), 50),
                        percentile(it.large(), 95),
                        it.ratio(),
                        it.large().size(),
                        it.role(),
                        it.row().request().method(),
                        it.row().request().target(),
                        it.misses() ? "  MISSES" : it.row().slow() ? "  (no limit)" : ""));
        System.out.printf(
                Locale.ROOT,
                "%d of %d take %.0f ms or more at p95, or over %.0f times as long on the large campaign.%n",
                timings.stream().filter(Timing::misses).count(),
                timings.stream().filter(it -> !it.row().slow()).count(),
                MOST_MILLISECONDS,
                HIGHEST_RATIO);
    }

    private static double percentile(List<Double> samples, int percent) {
        return samples.stream().sorted().toList().get((samples.size() * percent + 99) / 100 - 1);
    }

    private static Duration share(Duration whole, int percent) {
        return whole.multipliedBy(percent).dividedBy(100);
    }
}
