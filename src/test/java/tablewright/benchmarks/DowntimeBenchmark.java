package tablewright.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import tablewright.characters.Sheets;
import tablewright.testing.Html;

/** Downtime over HTTP, for ten characters who each have more than a year of training in their queue. */
public class DowntimeBenchmark extends PageBenchmark {
    private static final List<String> SUBJECTS =
            List.of("skill:stealth", "knowledge", "skill:arcana", "language:orc", "skill:nature");

    private PackagedServer server;
    private String campaign;
    private long someone;
    private boolean advanced;

    @Setup
    public void start() throws Exception {
        server = new PackagedServer();
        campaign = "/api/campaigns/"
                + server.api("/api/campaigns", Map.of("name", "Benchmark", "preset", "all"))
                        .get("id");
        for (int i = 0; i < 10; i++) {
            String name = "Pupil " + i;
            someone = server.api(campaign + "/characters/paper", Sheets.fighter(name))
                    .get("id")
                    .asLong();
            var inventory = Html.find(
                    server.page(campaign.substring("/api".length()) + "/inventories"),
                    "href=\"([^\"]+)\">" + name + "<");
            server.api("/api" + inventory + "/commands", Map.of("type", "receive", "coins", "200 pp"));
            for (String subject : SUBJECTS) {
                var request = server.api(campaign + "/downtime/requests", training(subject));
                server.api(
                        campaign + "/downtime/requests/" + request.get("id") + "/commands", Map.of("type", "approve"));
            }
        }
    }

    private Map<String, Object> training(String subject) {
        return Map.of(
                "character", someone, "activity", "training", "subject", subject, "name", "Dragons", "source", "Olga");
    }

    @Setup(Level.Invocation)
    public void takeTheYearBack() throws Exception {
        if (advanced) server.api(campaign + "/downtime/undo", Map.of());
        advanced = false;
    }

    @Benchmark
    public String aYearsAdvance() throws Exception {
        advanced = true;
        return server.form(campaign.substring("/api".length()) + "/downtime/days", "how=advance&days=365");
    }

    @Benchmark
    public JsonNode aCharactersForecast() throws Exception {
        return server.api(campaign + "/downtime/requests/forecast", training("skill:survival"));
    }

    /** The slowest of the forecasts: a clumsy surgeon, so that nearly every check hurts. */
    @Benchmark
    public JsonNode aSurgeryForecast() throws Exception {
        return server.api(
                campaign + "/forecasts/surgery", Map.of("checkBonus", -2, "anesthesia", true, "patientSave", 0));
    }

    @TearDown
    public void stop() {
        server.close();
    }
}
