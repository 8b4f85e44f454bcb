package tablewright.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import tablewright.access.Attempt;
import tablewright.access.Participant;
import tablewright.access.RouteTable;
import tablewright.access.StockedCampaign;

/** Times every row of the route table on a small campaign and on a {@link LargeCampaign}, and prints them worst first. */
public final class EveryPage {
    private final StockedCampaign small;
    private final StockedCampaign large;

    /** It takes the writes of the warm-up, which would leave the small campaign small no more. */
    private final StockedCampaign spare;

    private final Instant start;

    /** Which rows are timed, after how many rounds of warm-up, and how often. */
    public record Plan(Pattern wanted, int warmUpRounds, int rounds) {}

    private EveryPage(RouteTable table, Participant host, Instant start) {
        small = new StockedCampaign(table, host);
        large = new StockedCampaign(table, host);
        spare = new StockedCampaign(table, host);
        this.start = start;
    }

    /** Fails if any row misses a limit. */
    public static void run(Path jar, int port, List<String> jvmOptions, Plan plan) throws Exception {
        var start = Instant.now();
        var table = RouteTable.forDrill();
        var timings = table.rows().stream()
                .filter(row -> plan.wanted().matcher(row.request().toString()).find())
                .flatMap(Timing::of)
                .toList();
        if (timings.isEmpty()) throw new IllegalArgumentException("No row matches " + plan.wanted());
        var folder = Files.createTempDirectory(Files.createDirectories(Path.of("target", "drills")), "pages");
        try (var server = new ServerProcess(folder, port)
                .withJar(jar)
                .withJvmOptions(jvmOptions)
                .start()) {
            var host = new Participant(server.address(), ServerProcess.OWNER, ServerProcess.PASSWORD);
            var drill = new EveryPage(table, host.takingGzip().signIn(), start);
            LargeCampaign.addCharacters(drill.large);
            server.stop();
            LargeCampaign.addLedgerLines(drill.large, server.data());
            server.start();
            LargeCampaign.addCreaturesItemsAndFights(drill.large);
            drill.say("Stocked");
            drill.time(timings, plan);
            print(timings);
            if (timings.stream().anyMatch(Timing::misses)) throw new AssertionError("Some rows miss a limit.");
        }
    }

    /** Each round tries every row once, so none is warmer than in real use. Writes leave the campaigns larger, so they follow the reads. */
    private void time(List<Timing> timings, Plan plan) {
        var reads = timings.stream()
                .filter(it -> !it.row().slow() && it.row().reads())
                .toList();
        var writes = timings.stream()
                .filter(it -> !it.row().slow() && !it.row().reads())
                .toList();
        for (int round = 0; round < plan.warmUpRounds(); round++) {
            writes.forEach(it -> milliseconds(it, spare));
            var campaign = round % 2 == 0 ? large : small;
            reads.forEach(it -> milliseconds(it, campaign));
        }
        say("Warmed up");
        for (int round = 0; round < plan.rounds(); round++) reads.forEach(this::sample);
        say("Timed the reads");
        for (int round = 0; round < plan.rounds(); round++) writes.forEach(this::sample);
        say("Timed the writes");
        timings.stream().filter(it -> it.row().slow()).forEach(this::sample);
        say("Timed the rows with no limit");
    }

    /** The campaigns take turns to go first, since the second finds the caches warm, or a stream's connection closed. */
    private void sample(Timing timing) {
        boolean smallFirst = timing.small().size() % 2 == 0;
        if (smallFirst) timing.small().add(milliseconds(timing, small));
        timing.large().add(milliseconds(timing, large));
        if (!smallFirst) timing.small().add(milliseconds(timing, small));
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

    private void say(String done) {
        System.out.println(
                done + " after " + Duration.between(start, Instant.now()).toSeconds() + " s.");
    }

    private static void print(List<Timing> timings) {
        System.out.println(Timing.HEADING);
        timings.stream()
                .sorted(Comparator.comparing((Timing it) -> it.row().slow()).thenComparing(it -> -it.worst()))
                .forEach(it -> System.out.println(it.line()));
        var limited = timings.stream().filter(it -> !it.row().slow()).toList();
        if (limited.isEmpty()) return;
        System.out.printf(
                Locale.ROOT,
                "Of %d rows with a limit, %d take %.0f ms or more at p95, and %d over %.0f times as long on the large"
                        + " campaign.%nThe middle one has a median of %.1f ms there, and a p95 of %.1f ms on the worse of the two.%n",
                limited.size(),
                limited.stream().filter(Timing::isTooSlow).count(),
                Timing.MOST_MILLISECONDS,
                limited.stream().filter(Timing::growsTooMuch).count(),
                Timing.HIGHEST_RATIO,
                Timing.percentile(limited.stream().map(Timing::largeMedian).toList(), 50),
                Timing.percentile(limited.stream().map(Timing::worst).toList(), 50));
    }
}
