package tablewright.benchmarks;

import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import tablewright.characters.Sheets;
import tablewright.testing.Html;

/** A character with 500 stacks, over HTTP: 20 chests, each with 12 kinds of gear and 12 free-text items. */
public class InventoryBenchmark extends PageBenchmark {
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
