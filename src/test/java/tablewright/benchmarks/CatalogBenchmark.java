package tablewright.benchmarks;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The catalog's page over HTTP, in a campaign with 10,000 items of its own under all five documents. */
@Warmup(iterations = 1, time = 45)
public class CatalogBenchmark extends PageBenchmark {
    private static final int ITEMS = 10_000;
    private static final int BATCH = 1000;
    private static final List<String> ORIGINALS =
            List.of("longsword", "shortbow", "dagger", "chain-mail", "lantern-hooded");
    private static final List<String> MAKERS =
            List.of("Dwarven", "Elven", "Gnomish", "Orcish", "Imperial", "Rusty", "Ancient");

    /** What the search box holds after each key. */
    private static final List<String> TYPED = List.of(
            "", "e", "el", "elv", "elven", "elven+l", "elven+lo", "elven+long", "elven+longsword", "rope", "zzz");

    private PackagedServer server;
    private String catalog;
    private int searches;

    @Setup
    public void start() throws Exception {
        server = new PackagedServer();
        catalog = "/campaigns/"
                + server.api("/api/campaigns", Map.of("name", "Benchmark", "preset", "all"))
                        .get("id") + "/items";
        for (int first = 0; first < ITEMS; first += BATCH) {
            server.api(
                    "/api" + catalog + "/batch",
                    IntStream.range(first, first + BATCH)
                            .mapToObj(CatalogBenchmark::item)
                            .toList());
        }
    }

    private static Map<String, Object> item(int number) {
        String original = ORIGINALS.get(number % ORIGINALS.size());
        String name = MAKERS.get(number % MAKERS.size()) + " " + original + " " + number;
        return Map.of("copyOf", original, "fields", Map.of("name", name, "cost", number * 37 % 5000 + " sp"));
    }

    @Benchmark
    public String searchAsYouType() throws Exception {
        return server.page(catalog + "?q=" + TYPED.get(searches++ % TYPED.size()));
    }

    @Benchmark
    public String sortEverythingByCost() throws Exception {
        return server.page(catalog + "?sort=-Cost");
    }

    @Benchmark
    public String sortTheWeaponsByDamage() throws Exception {
        return server.page(catalog + "?category=weapon&sort=Damage");
    }

    @TearDown
    public void stop() {
        server.close();
    }
}
