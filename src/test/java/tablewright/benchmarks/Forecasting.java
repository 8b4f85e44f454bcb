package tablewright.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A campaign on a packaged server, and the fights whose forecasts are timed. */
record Forecasting(PackagedServer server, String campaign) {
    static Forecasting under(String preset, PackagedServer server) throws IOException, InterruptedException {
        var created = server.api("/api/campaigns", Map.of("name", "Benchmark", "preset", preset));
        return new Forecasting(server, "/campaigns/" + created.get("id"));
    }

    static Map<String, Object> some(int count, String creature) {
        return Map.of("creature", creature, "count", count);
    }

    static Map<String, Object> veteransAgainst(int veterans, int orcs, int ogres) {
        return Map.of(
                "party", List.of(some(veterans, "veteran")), "foes", List.of(some(orcs, "orc"), some(ogres, "ogre")));
    }

    /** A level 5 fighter, rogue, cleric and wizard, by the builder's defaults, against 6 orcs and an ogre. Returns its id. */
    long partysEncounter(boolean onAGrid) throws IOException, InterruptedException {
        for (String ofClass : List.of("fighter", "rogue", "cleric", "wizard")) {
            var classes = List.of(Map.of("class", ofClass, "level", 5));
            post("/characters", Map.of("name", ofClass, "race", "human", "classes", classes, "startingGear", true));
        }
        var encounter = new HashMap<String, Object>(Map.of("groups", List.of(some(6, "orc"), some(1, "ogre"))));
        if (onAGrid) encounter.put("map", Map.of("width", 20, "height", 20));
        return post("/encounters", encounter).get("id").asLong();
    }

    /** Fails unless every fight was played. */
    JsonNode forecast(Map<String, Object> fight, int fights) throws IOException, InterruptedException {
        var body = new HashMap<>(fight);
        body.put("fights", fights);
        var report = post("/forecasts/fight", body);
        if (report.get("fights").asInt() != fights) throw new IllegalStateException("Fights are missing: " + report);
        return report;
    }

    JsonNode post(String path, Object body) throws IOException, InterruptedException {
        return server.api("/api" + campaign + path, body);
    }
}
