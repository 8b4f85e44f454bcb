package tablewright.benchmarks;

import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import tablewright.characters.Sheets;

/** Ten level 20 characters of three classes each, with their gear and under every house rule, as the DM sees them. */
public class SheetBenchmark extends PageBenchmark {
    private static final int PARTY = 10;

    private PackagedServer server;
    private String party;
    private String sheet;

    @Setup
    public void start() throws Exception {
        server = new PackagedServer();
        party = "/campaigns/"
                + server.api("/api/campaigns", Map.of("name", "Benchmark", "preset", "all"))
                        .get("id")
                + "/characters";
        for (int i = 0; i < PARTY; i++) {
            sheet = party + "/"
                    + server.api("/api" + party, Sheets.veteran("Hero " + i)).get("id");
        }
    }

    @Benchmark
    public String aSheet() throws Exception {
        return server.page(sheet);
    }

    @Benchmark
    public String thePartyPage() throws Exception {
        return server.page(party);
    }

    @TearDown
    public void stop() {
        server.close();
    }
}
