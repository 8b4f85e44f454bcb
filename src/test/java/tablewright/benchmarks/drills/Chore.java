package tablewright.benchmarks.drills;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tablewright.benchmarks.Client;
import tablewright.characters.Sheets;
import tablewright.exchange.imports.Fixtures;
import tablewright.testing.Html;

/**
 * A numbered series of writes that each change several rows, and what all of those must hold after any number of them.
 *
 * @param body of the write with a number, from 1
 * @param expected the parts after so many writes, which is at least one
 */
record Chore(
        String name,
        String path,
        IntFunction<Object> body,
        Callable<List<Object>> parts,
        IntFunction<List<Object>> expected) {

    private static final long PURSE = 1_000_000;
    private static final int EELS = 5;

    static List<Chore> all(Client dm) throws IOException, InterruptedException {
        var shared = campaign(dm);
        return List.of(fight(dm, shared), trade(dm, shared), imports(dm, shared), calendar(dm, campaign(dm)));
    }

    /** The fight's state, its revision and its log, and the sheet that it writes through to. */
    private static Chore fight(Client dm, String campaign) throws IOException, InterruptedException {
        var hero = character(dm, campaign, "Mira").get("id");
        var started = dm.api(
                campaign + "/fights",
                Map.of("party", List.of(Map.of("character", hero)), "foes", List.of(Map.of("creature", "orc"))));
        var path = "/api/fights/" + started.get("id");
        var target = partyMember(started).get("id");
        long revision = started.get("revision").asLong();
        int lines = dm.get(path + "/log").size();
        return new Chore(
                "fight",
                path + "/commands",
                n -> Map.of("type", "set-hit-points", "target", target, "amount", 1 + n % 29),
                () -> {
                    var fight = dm.get(path);
                    return List.of(
                            fight.get("revision").asLong() - revision,
                            dm.get(path + "/log").size() - lines,
                            partyMember(fight).get("hitPoints").asInt(),
                            dm.get("/api/characters/" + hero).get("hitPoints").asInt());
                },
                n -> List.of((long) n, n, 1 + n % 29, 1 + n % 29));
    }

    private static JsonNode partyMember(JsonNode fight) {
        var first = fight.at("/combatants/0");
        return first.get("side").asText().equals("party") ? first : fight.at("/combatants/1");
    }

    /** Two purses and the ledger. */
    private static Chore trade(Client dm, String campaign) throws IOException, InterruptedException {
        var inventories = campaign + "/inventories/";
        var payer = inventories + character(dm, campaign, "Payer").get("inventoryId");
        var payee = character(dm, campaign, "Payee").get("inventoryId");
        dm.api(payer + "/commands", Map.of("type", "receive", "coins", PURSE + " cp"));
        return new Chore(
                "trade",
                payer + "/commands",
                n -> Map.of("type", "pay", "coins", "1 cp", "to", payee, "reason", "debt " + n),
                () -> List.of(
                        dm.get(payer).at("/coins/cp").asLong(),
                        dm.get(inventories + payee).at("/coins/cp").asLong(),
                        Html.find(dm.get(inventories + "ledger?holder=" + payee).toString(), "debt (\\d+)")),
                n -> List.of(PURSE - n, (long) n, Integer.toString(n)));
    }

    /** The clock, a character's work and the living that it pays for, at 1 gp a day. */
    private static Chore calendar(Client dm, String campaign) throws IOException, InterruptedException {
        var worker = character(dm, campaign, "Scribe");
        dm.api(
                campaign + "/inventories/" + worker.get("inventoryId") + "/commands",
                Map.of("type", "receive", "coins", PURSE / 100 + " gp"));
        var downtime = campaign + "/downtime";
        var work = Map.of(
                "character",
                worker.get("id"),
                "activity",
                "other",
                "name",
                "A book",
                "time",
                3650,
                "lifestyle",
                "modest");
        dm.api(
                downtime + "/requests/" + dm.api(downtime + "/requests", work).get("id") + "/commands",
                Map.of("type", "approve"));
        long firstDay = dm.get(downtime).get("day").asLong();
        return new Chore(
                "calendar",
                downtime + "/advance",
                n -> Map.of("days", 1),
                () -> {
                    var board = dm.get(downtime);
                    return List.of(
                            board.get("day").asLong() - firstDay,
                            board.at("/characters/0/open/0/daysDone").asInt(),
                            board.at("/characters/0/purseCopper").asLong());
                },
                n -> List.of((long) n, n, PURSE - 100L * n));
    }

    /** Each file gives the same few creatures new hit points. */
    private static Chore imports(Client dm, String campaign) {
        return new Chore(
                "import",
                campaign + "/imports",
                n -> IntStream.range(0, EELS)
                        .mapToObj(eel -> Fixtures.statBlock("Drilleel " + eel, 1 + n % 500))
                        .collect(Collectors.joining())
                        .getBytes(UTF_8),
                () -> dm.get(campaign + "/creatures?q=Drilleel").findValues("hitPoints").stream()
                        .<Object>map(JsonNode::asInt)
                        .toList(),
                n -> Collections.nCopies(EELS, 1 + n % 500));
    }

    private static String campaign(Client dm) throws IOException, InterruptedException {
        return "/api/campaigns/"
                + dm.api("/api/campaigns", Map.of("name", "Drill", "preset", "standard"))
                        .get("id");
    }

    private static JsonNode character(Client dm, String campaign, String name)
            throws IOException, InterruptedException {
        return dm.api(campaign + "/characters/paper", Sheets.fighter(name));
    }
}
