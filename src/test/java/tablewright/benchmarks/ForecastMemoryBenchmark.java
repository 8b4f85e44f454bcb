package tablewright.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import tablewright.testing.Html;

/** The server's live heap during one forecast of the level 5 party's fight. The figures are the secondary results. */
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class ForecastMemoryBenchmark extends PageBenchmark {
    private static final int FIRST_FIGHTS = 10_000;
    private static final int MILLIS_BETWEEN_LOOKS = 1000;

    @Param({"10000", "100000", "1000000"})
    public int fights;

    private final ExecutorService caller = Executors.newSingleThreadExecutor();
    private Forecasting forecasting;
    private Map<String, Object> body;

    /** What is left after a full collection, in kilobytes. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Live {
        public long kilobytesBefore;
        public long mostKilobytesDuring;
        public long kilobytesAfter;
    }

    /** A first forecast loads the classes and fills the caches that any forecast needs. */
    @Setup
    public void start() throws Exception {
        forecasting = Forecasting.under("standard", new PackagedServer("-XX:+UseSerialGC"));
        body = Map.of("encounter", forecasting.partysEncounter(false), "fresh", true);
        forecasting.forecast(body, FIRST_FIGHTS);
    }

    @Benchmark
    public void forecast(Live live) throws Exception {
        live.kilobytesBefore = liveKilobytes();
        var answer = caller.submit(() -> forecasting.forecast(body, fights));
        while (!answer.isDone()) {
            live.mostKilobytesDuring = Math.max(live.mostKilobytesDuring, liveKilobytes());
            Thread.sleep(MILLIS_BETWEEN_LOOKS);
        }
        answer.get();
        live.kilobytesAfter = liveKilobytes();
    }

    /** A class histogram collects first, and ends with the total. The server is this process's one child. */
    private static long liveKilobytes() throws IOException, InterruptedException {
        long server =
                ProcessHandle.current().children().findFirst().orElseThrow().pid();
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        var process = new ProcessBuilder(jcmd, Long.toString(server), "GC.class_histogram").start();
        String histogram = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return Long.parseLong(Html.find(histogram, "Total\\s+\\d+\\s+(\\d+)")) / 1024;
    }

    @TearDown
    public void stop() {
        caller.shutdownNow();
        forecasting.server().close();
    }
}
