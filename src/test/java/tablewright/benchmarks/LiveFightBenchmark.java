package tablewright.benchmarks;

import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import tablewright.testing.Html;

/**
 * A live fight under the Speed Variant, over HTTP. Werewolves cannot hurt each other, so they fight for as long as the
 * benchmark needs: each command answers the open question with its first option.
 */
@Warmup(iterations = 1, time = 10)
public class LiveFightBenchmark extends PageBenchmark {
    private static final int WARMING_COMMANDS = 5000;

    /** Small is 8 combatants in a new fight. Large is 40, with the warming commands in its log. */
    @Param({"small", "large"})
    public String size;

    private PackagedServer server;
    private String campaign;
    private String fight;
    private String question;
    private String choice;

    @Setup
    public void start() throws Exception {
        server = new PackagedServer();
        campaign = "/campaigns/"
                + server.api("/api/campaigns", Map.of("name", "Benchmark", "preset", "speed"))
                        .get("id");
        startFight(20);
        for (int i = 0; i < WARMING_COMMANDS; i++) {
            commandThroughTheApi();
        }
        if (size.equals("small")) {
            startFight(4);
        }
    }

    private void startFight(int perSide) throws Exception {
        var side = List.of(Map.of("creature", "werewolf-hybrid", "count", perSide));
        var started = server.api("/api" + campaign + "/fights", Map.of("party", side, "foes", side));
        fight = "/fights/" + started.get("id");
        question = started.at("/questions/0/id").asText();
        choice = started.at("/questions/0/options/0/key").asText();
    }

    @Benchmark
    public void commandThroughTheApi() throws Exception {
        var after = server.api(
                "/api" + fight + "/commands", Map.of("type", "answer", "question", question, "choice", choice));
        question = after.at("/questions/0/id").asText();
        choice = after.at("/questions/0/options/0/key").asText();
    }

    @Benchmark
    public void commandFromThePage() throws Exception {
        String board = server.form(fight + "/commands", "type=answer&question=" + question + "&choice=" + choice);
        question = Html.find(board, "name=\"question\" value=\"([^\"]+)");
        choice = Html.find(board, "name=\"choice\" value=\"([^\"]+)");
    }

    @Benchmark
    public String theDmsPage() throws Exception {
        return server.page(fight);
    }

    @TearDown
    public void stop() {
        server.close();
    }
}
