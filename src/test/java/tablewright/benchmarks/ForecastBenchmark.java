package tablewright.benchmarks;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Forecasts through the API. The figure is the secondary result {@code fights}, a second. */
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 1, time = 30)
@Measurement(iterations = 3, time = 4)
public class ForecastBenchmark extends PageBenchmark {
    private static final int MOST_FIGHTS = 1_000_000;

    /** A battle is ten times a skirmish. The server sees one core, but where the name says two. */
    @Param({"yardstick", "yardstick-two-cores", "party", "party-all-grid", "skirmish", "battle"})
    public String fight;

    private Forecasting forecasting;
    private Map<String, Object> body;
    private int fightsACall = 100;

    /** The fights of the iteration in hand. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    public static class Played {
        public long fights;

        @Setup(Level.Iteration)
        public void reset() {
            fights = 0;
        }
    }

    @Setup
    public void start() throws Exception {
        // Left to itself, a JVM picks its collector by the number of cores.
        var server = new PackagedServer(
                "-XX:+UseSerialGC", "-XX:ActiveProcessorCount=" + (fight.endsWith("two-cores") ? 2 : 1));
        boolean housed = fight.equals("party-all-grid");
        forecasting = Forecasting.under(housed ? "all" : "standard", server);
        body = switch (fight) {
            case "party", "party-all-grid" -> Map.of("encounter", forecasting.partysEncounter(housed));
            case "skirmish" -> Forecasting.veteransAgainst(3, 6, 1);
            case "battle" -> Forecasting.veteransAgainst(30, 60, 10);
            default -> Forecasting.veteransAgainst(4, 10, 2);
        };
    }

    /** Calls grow while the server warms up, until each takes about two seconds. */
    @Benchmark
    public void forecast(Played played) throws Exception {
        long start = System.nanoTime();
        forecasting.forecast(body, fightsACall);
        played.fights += fightsACall;
        if (System.nanoTime() - start < TimeUnit.MILLISECONDS.toNanos(1200)) {
            fightsACall = Math.min(MOST_FIGHTS, 2 * fightsACall);
        }
    }

    @TearDown
    public void stop() {
        forecasting.server().close();
    }
}
