package tablewright.benchmarks.drills;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tablewright.benchmarks.Client;
import tablewright.benchmarks.ServerProcess;
import tablewright.testing.Html;

/** A live fight for the load run, and the browsers that watch it: the DM's first, then five players'. */
record Seating(String fight, List<Client> browsers) {
    private static final List<String> CLASSES = List.of("fighter", "rogue", "cleric", "wizard", "ranger");
    private static final Map<String, Integer> ABILITIES =
            Map.of("str", 14, "dex", 14, "con", 16, "int", 14, "wis", 14, "cha", 10);

    /**
     * A campaign with five level 5 characters against four werewolves, which take long to fall. Sign-ups from one
     * address are limited, so the first table makes the players' accounts and the others sign in to them again.
     */
    static Seating create(Client owner, String address, int number, String preset)
            throws IOException, InterruptedException {
        var campaign = "/campaigns/"
                + owner.api("/api/campaigns", Map.of("name", "Table " + number, "preset", preset))
                        .get("id");
        var invitation = Html.find(owner.page(campaign + "/people"), "(/join/\\w+)");
        var browsers = new ArrayList<>(List.of(new Client(address).enter("/sign-in", ServerProcess.OWNER)));
        for (var name : CLASSES) {
            var player = new Client(address).enter(number == 0 ? invitation : "/sign-in", name);
            if (number > 0) player.form(invitation, "");
            browsers.add(player);
        }
        var party = new ArrayList<Object>();
        for (var member : owner.get("/api" + campaign).get("members")) {
            var name = member.get("name").asText();
            if (!CLASSES.contains(name)) continue;
            var order = Map.of(
                    "name",
                    "The " + name + " of table " + number,
                    "race",
                    "human",
                    "classes",
                    List.of(Map.of("class", name, "level", 5)),
                    "abilities",
                    ABILITIES,
                    "startingGear",
                    true);
            var id = owner.api("/api" + campaign + "/characters", order).get("id");
            owner.api("PUT", "/api/characters/" + id + "/player", Map.of("accountId", member.get("accountId")));
            party.add(Map.of("character", id));
        }
        var foes = List.of(Map.of("creature", "werewolf-hybrid", "count", 4));
        var fight = owner.api("/api" + campaign + "/fights", Map.of("party", party, "foes", foes));
        return new Seating("/fights/" + fight.get("id"), browsers);
    }
}
