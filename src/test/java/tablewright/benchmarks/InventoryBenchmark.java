package tablewright.benchmarks;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import tablewright.characters.Sheets;
import tablewright.testing.Html;

/** A character with 500 stacks, over HTTP: 20 chests, each with 12 kinds of gear and 12 free-text items. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-Xmx128m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"})
@Warmup(iterations = 1, time = 25)
@Measurement(iterations = 1, time = 8)
public class InventoryBenchmark {
    private static final List<String> GEAR = List.of(
            "dagger",
            "longsword.weapon-1",
            "shortbow",
            "arrow",
            "shield",
            "leather-armor",
            "torch",
            "candle",
            "crowbar",
            "healers-kit",
            "potion-of-healing-common",
            "bedroll");

    private PackagedServer server;
    private String inventory;

    @Setup
    public void start() throws Exception {
        server = new PackagedServer();
        String campaign = "/campaigns/"
                + server.api("/api/campaigns", Map.of("name", "Benchmark", "preset", "speed"))
                        .get("id");
        server.api("/api" + campaign + "/characters/paper", Sheets.fighter("Mira"));
        inventory = Html.find(server.page(campaign + "/inventories"), "href=\"([^\"]+)\">Mira<");
        for (int i = 0; i < 20; i++) {
            long chest = add(Map.of("type", "add", "item", "chest"));
            for (String key : GEAR) {
                add(Map.of("type", "add", "item", key, "inside", chest));
                add(Map.of(
                        "type",
                        "add",
                        "name",
                        "Trinket " + i + " beside the " + key,
                        "weight",
                        "1/4",
                        "inside",
                        chest));
            }
        }
    }

    private long add(Map<String, Object> command) throws Exception {
        return server.api("/api" + inventory + "/commands", command)
                .get("stack")
                .asLong();
    }

    @Benchmark
    public String thePage() throws Exception {
        return server.page(inventory);
    }

    @Benchmark
    public String aCommandFromThePage() throws Exception {
        return server.form(inventory + "/commands", "type=receive&coins=1cp");
    }

    @TearDown
    public void stop() {
        server.close();
    }
}
