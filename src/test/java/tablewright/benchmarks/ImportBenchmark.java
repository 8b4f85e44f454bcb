package tablewright.benchmarks;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import tablewright.exchange.imports.Fixtures;

/** Reads and saves a file of stat blocks over HTTP, into a new campaign each time. */
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 2)
@Measurement(iterations = 5)
public class ImportBenchmark extends PageBenchmark {
    @Param({"200", "2000"})
    int creatures;

    private PackagedServer server;
    private String file;
    private String imports;

    @Setup
    public void start() throws Exception {
        server = new PackagedServer();
        file = IntStream.range(0, creatures)
                .mapToObj(it -> Fixtures.statBlock("Eel " + it, 20 + it % 9))
                .collect(Collectors.joining());
    }

    @Setup(Level.Iteration)
    public void startCampaign() throws Exception {
        imports = "/api/campaigns/"
                + server.api("/api/campaigns", Map.of("name", "Benchmark", "preset", "all"))
                        .get("id") + "/imports";
    }

    @Benchmark
    public String importCreatures() throws Exception {
        return server.upload(imports, file);
    }

    @TearDown
    public void stop() {
        server.close();
    }
}
