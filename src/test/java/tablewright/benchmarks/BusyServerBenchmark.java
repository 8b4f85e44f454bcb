package tablewright.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A live fight's commands, alone and while forecasts keep every core busy. Werewolves cannot hurt each other. */
@Warmup(iterations = 1, time = 20)
@Measurement(iterations = 1, time = 8)
public class BusyServerBenchmark extends PageBenchmark {
    /** How many forecasts are running at every moment. */
    @Param({"0", "4"})
    public int forecasts;

    private final ExecutorService otherDms = Executors.newCachedThreadPool();
    private final List<Future<?>> running = new ArrayList<>();
    private PackagedServer server;
    private String fight;
    private JsonNode state;

    @Setup
    public void start() throws Exception {
        server = new PackagedServer();
        var side = List.of(Forecasting.some(4, "werewolf-hybrid"));
        state = Forecasting.under("speed", server).post("/fights", Map.of("party", side, "foes", side));
        fight = "/api/fights/" + state.get("id");
        var other = Forecasting.under("standard", server);
        Map<String, Object> body = Map.of("encounter", other.partysEncounter(false));
        for (int i = 0; i < forecasts; i++) {
            running.add(otherDms.submit(() -> {
                while (!otherDms.isShutdown()) other.forecast(body, 20_000);
                return null;
            }));
        }
    }

    /** People leave gaps between their commands, in which the forecasts take every core again. */
    @Setup(Level.Invocation)
    public void pauseNowAndThen() throws InterruptedException {
        if (state.get("revision").asLong() % 20 == 0) Thread.sleep(300);
    }

    @Benchmark
    public void command() throws Exception {
        var question = state.at("/questions/0");
        state = server.api(
                fight + "/commands",
                Map.of("type", "answer", "question", question.get("id"), "choice", question.at("/options/0/key")));
    }

    @TearDown
    public void stop() {
        boolean anyStopped = running.stream().anyMatch(Future::isDone);
        otherDms.shutdownNow();
        server.close();
        if (anyStopped) throw new IllegalStateException("A forecast failed, so the server was not kept busy");
    }
}
