package tablewright.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import tablewright.testing.Html;

/** From the builder's request for a forecast of the level 5 party's fight to its first estimate, as HTML. */
@Warmup(iterations = 1, time = 10)
@Measurement(iterations = 1, time = 5)
public class FirstEstimateBenchmark extends PageBenchmark {
    /** Under {@code all} the fight is on a grid. */
    @Param({"standard", "all"})
    public String preset;

    private PackagedServer server;
    private String stream;

    @Setup
    public void start() throws Exception {
        server = new PackagedServer();
        var forecasting = Forecasting.under(preset, server);
        long encounter = forecasting.partysEncounter(preset.equals("all"));
        stream = forecasting.campaign() + "/encounters/forecasts/fight/events?fresh=true&encounter=" + encounter;
    }

    @Benchmark
    public String firstEstimate() throws Exception {
        return Html.find(server.firstEvent(stream), "id=\"win-chance\">([^<]+)");
    }

    @TearDown
    public void stop() {
        server.close();
    }
}
