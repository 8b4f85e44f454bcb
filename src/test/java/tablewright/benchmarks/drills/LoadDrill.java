package tablewright.benchmarks.drills;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.benchmarks.drills.Drills.say;

import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tablewright.benchmarks.Client;
import tablewright.benchmarks.ServerProcess;
import tablewright.testing.Html;

/** Many live fights at once, at a steady rate and then at higher ones until the server no longer keeps up. */
final class LoadDrill {
    private static final double TARGET_MILLIS = 100;
    private static final int STRETCHES = 5;
    private static final int STEP_SECONDS = 10;
    private static final int STEP = 25;
    private static final double MOST_GROWTH = 1.1;

    private final Site site;
    private final ServerProcess server;
    private final Crowd crowd;
    private final List<Long> liveBytes = new ArrayList<>();

    private LoadDrill(Site site, ServerProcess server, Crowd crowd) {
        this.site = site;
        this.server = server;
        this.crowd = crowd;
    }

    static void run(Options options) throws Exception {
        try (var site = new Site(options.text("db", "h2"), options)) {
            var server = site.server()
                    .withJvmOptions(options.text("jvm", "").contains("GC") ? List.of() : List.of("-XX:+UseSerialGC"))
                    .start();
            var owner = Client.owner(server.address());
            var seatings = new ArrayList<Seating>();
            int tables = options.number("tables", 200);
            say("Seating " + tables + " tables with " + tables * 6 + " screens, in " + site.folder);
            for (int number = 0; number < tables; number++) {
                seatings.add(Seating.create(owner, server.address(), number, options.text("preset", "speed")));
            }
            try (var crowd = new Crowd(server.address(), seatings)) {
                new LoadDrill(site, server, crowd).measure(options);
            }
        }
    }

    private void measure(Options options) throws Exception {
        int rate = options.number("rate", 100);
        say("                         fetches a   ms to other screens   CPU ms a command            MB");
        say("         commands/s errors command  median    p95    p99 server MariaDB driver  heap resident file");
        int warmUp = Math.max(1, options.number("warm-up", 180) / 2);
        stretch("warm-up", Math.max(1, rate / 2), warmUp);
        stretch("warm-up", rate, warmUp);
        var whole = new Tally();
        int seconds = Math.max(1, options.number("seconds", 300) / STRETCHES);
        for (int i = 1; i <= STRETCHES; i++) whole.add(stretch(i * seconds + " s", rate, seconds));
        double growth = (double) liveBytes.get(liveBytes.size() - 1) / liveBytes.get(liveBytes.size() - STRETCHES + 1);
        long behind = crowd.screensBehind();
        say(String.format(
                Locale.ROOT,
                "%d commands, %d skipped, %d errors, %d screens behind; median %.0f ms, p95 %.0f ms, p99 %.0f ms",
                whole.commands,
                whole.skipped,
                whole.errors.size(),
                behind,
                whole.millis(0.5),
                whole.millis(0.95),
                whole.millis(0.99)));
        if (keepsUp(whole)) saturate(rate, options.number("steps", 12));
        assertThat(whole.errors.stream().limit(10)).as("the first errors").isEmpty();
        assertThat(behind).as("screens that missed a change").isZero();
        assertThat(server.log()).doesNotContain("ERROR");
        assertThat(growth)
                .as("growth of the live heap since the second stretch")
                .isLessThan(MOST_GROWTH);
        assertThat(keepsUp(whole)).as("p95 under 100 ms, and under 1% skipped").isTrue();
    }

    private void saturate(int from, int steps) throws Exception {
        int held = from;
        for (int step = 0; step < steps; step++) {
            if (!keepsUp(stretch("at " + (held + STEP), held + STEP, STEP_SECONDS))) {
                say("It saturates between " + held + " and " + (held + STEP) + " commands a second.");
                return;
            }
            held += STEP;
        }
        say("It keeps up with at least " + held + " commands a second.");
    }

    private static boolean keepsUp(Tally tally) {
        return tally.errors.isEmpty() && tally.skipped * 100 < tally.commands && tally.millis(0.95) < TARGET_MILLIS;
    }

    /** Memory is read after the commands, because counting what is live stops the server for a full collection. */
    private Tally stretch(String name, int rate, int seconds) throws Exception {
        var before = cpuMillis();
        var tally = crowd.play(rate, seconds);
        var after = cpuMillis();
        long pid = server.process().pid();
        long live = liveHeap(pid);
        liveBytes.add(live);
        say(String.format(
                Locale.ROOT,
                "%-10s %8.1f %6d %7.1f %7.0f %6.0f %6.0f %6.1f %7.1f %6.1f %5d %8d %4d",
                name,
                (double) tally.commands / seconds,
                tally.errors.size(),
                (double) tally.fetches / tally.commands,
                tally.millis(0.5),
                tally.millis(0.95),
                tally.millis(0.99),
                (after[0] - before[0]) / tally.commands,
                (after[1] - before[1]) / tally.commands,
                (after[2] - before[2]) / tally.commands,
                live >> 20,
                Long.parseLong(Drills.execute("ps", "-o", "rss=", "-p", pid).strip()) >> 10,
                site.file().toFile().length() >> 20));
        return tally;
    }

    /** The serial collector leaves up to 5% of dead objects in place, except at every fourth full collection. */
    private long liveHeap(long pid) throws Exception {
        long least = Long.MAX_VALUE;
        for (int collection = 0; collection < 4; collection++) {
            var histogram = Drills.execute(ServerProcess.jdkTool("jcmd"), pid, "GC.class_histogram");
            Files.writeString(site.folder.resolve("heap.txt"), histogram);
            least = Math.min(least, Long.parseLong(Html.find(histogram, "Total +\\d+ +(\\d+)")));
        }
        return least;
    }

    /** Of the server, MariaDB and this driver. */
    private double[] cpuMillis() {
        return new double[] {
            cpuMillis(server.process().toHandle()),
            site.isEmbedded() ? 0 : cpuMillis(site.mariaDb().process().toHandle()),
            cpuMillis(ProcessHandle.current())
        };
    }

    private static long cpuMillis(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
    }
}
