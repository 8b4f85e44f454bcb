package tablewright.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import tablewright.rules.fight.geometry.Square;

/** The command that lays a fireball on 20 creatures on a map and resolves it, over HTTP. Each is then undone. */
public class FireballBenchmark extends PageBenchmark {
    private static final int CAUGHT = 20;

    private PackagedServer server;
    private String commands;
    private JsonNode fight;

    @Setup
    public void start() throws Exception {
        server = new PackagedServer();
        String campaign = "/api/campaigns/"
                + server.api("/api/campaigns", Map.of("name", "Benchmark", "preset", "standard"))
                        .get("id");
        var order =
                Map.of("name", "Ysolde", "race", "human", "classes", List.of(Map.of("class", "wizard", "level", 5)));
        String wizard = server.api(campaign + "/characters", order).get("id").asText();
        var squares = IntStream.range(0, CAUGHT)
                .mapToObj(i -> new Square(14 + i % 5, 8 + i / 5).label())
                .toList();
        var encounter = Map.of(
                "map", Map.of("width", 30, "height", 20),
                "characterSquares", Map.of(wizard, "B10"),
                "groups",
                        List.of(Map.of("creature", "veteran", "count", CAUGHT, "surprised", true, "squares", squares)));
        var prepared = server.api(campaign + "/encounters", encounter).get("id");
        var started = server.api(campaign + "/encounters/" + prepared + "/start", Map.of());
        commands = "/api/fights/" + started.get("fightId") + "/commands";
        fight = server.api(commands, Map.of("type", "dismiss-rulings"));
    }

    @Setup(Level.Invocation)
    public void chooseTheSpell() throws Exception {
        answer("spell-fireball");
        if (!fight.at("/questions/0/options/0/hint").asText().endsWith(CAUGHT + " enemies")) {
            throw new IllegalStateException("The best aim does not catch them all.");
        }
    }

    @Benchmark
    public void fireball() throws Exception {
        answer(fight.at("/questions/0/options/0/key").asText());
    }

    @TearDown(Level.Invocation)
    public void undo() throws Exception {
        fight = server.api(commands, Map.of("type", "undo"));
    }

    private void answer(String choice) throws Exception {
        String question = fight.at("/questions/0/id").asText();
        fight = server.api(commands, Map.of("type", "answer", "question", question, "choice", choice));
    }

    @TearDown
    public void stop() {
        server.close();
    }
}
