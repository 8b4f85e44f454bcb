package tablewright.exchange.campaigns;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.arc.Arc;
import io.restassured.path.json.JsonPath;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import tablewright.downtime.Town;
import tablewright.encounters.maps.Pictures;
import tablewright.testing.Group;
import tablewright.testing.Person;

/**
 * A small campaign with something in every table, stopped in the middle of things: Bram's attack waits for his dice,
 * and Mira's spell for its target.
 */
final class Saga {
    final Group group = Group.create("acless");
    final Person dm = group.dm();
    final Person pat = group.join();
    final Person robin = group.join(Person.create("Robin"));

    private final long mira = character(pat, "Mira", "cleric");
    private final long bram = character(robin, "Bram", "fighter");
    private final long ilsa = character(dm, "Ilsa", "wizard");

    Saga() {
        writeHomebrew();
        trade();
        fightToTheEnd();
        spendDowntime();
        castAndRest();
        stopInTheMiddle();
    }

    private long character(Person player, String name, String characterClass) {
        return send(player, "POST", group.api("/characters"), """
                {"name": "%s", "race": "human", "classes": [{"class": "%s", "level": 5}], "startingGear": false,
                 "abilities": {"str": 12, "dex": 16, "con": 16, "int": 16, "wis": 16, "cha": 10}}""".formatted(name, characterClass))
                .getLong("id");
    }

    private void writeHomebrew() {
        post("/creatures", "{'copyOf': 'ogre', 'entry': {'name': 'Ogre of Ærø 🐉'}}");
        post("/spells", "{'copyOf': 'fireball', 'entry': {'name': 'Gloomball'}}");
        post("/items", "{'copyOf': 'dagger', 'fields': {'name': 'Salt knife'}}");
        post("/homebrew", "{'name': 'Salt Born', 'kind': 'feat', 'text': 'Never thirsty.'}");
        post("/journal", "{'title': 'The traitor', 'text': 'It is **Ilsa**.'}");
        try (var database = Arc.container().select(DataSource.class).get().getConnection();
                var sql = database.createStatement()) {
            sql.execute("INSERT INTO attached_text VALUES (%d, 'spell', 'bless', 'As Old Olga says it')"
                    .formatted(group.id()));
            sql.execute(
                    "INSERT INTO creature_text (campaign_id, creature_key, markdown) VALUES (%d, 'goblin', 'Small and mean')"
                            .formatted(group.id()));
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private void trade() {
        for (long each : List.of(mira, ilsa)) command(each, "{'type': 'receive', 'coins': '200 gp'}");
        command(mira, "{'type': 'add', 'item': 'wand-of-magic-detection'}");
        long torches =
                command(mira, "{'type': 'add', 'item': 'torch', 'quantity': 3}").getLong("stack");
        long backpack = command(mira, "{'type': 'add', 'item': 'backpack'}").getLong("stack");
        command(mira, "{'type': 'stow', 'stack': %d, 'inside': %d}".formatted(torches, backpack));
        long bow = command(bram, "{'type': 'add', 'item': 'longbow'}").getLong("stack");
        command(bram, "{'type': 'equip', 'stack': %d}".formatted(bow));
        command(bram, "{'type': 'add', 'item': 'arrow', 'quantity': 20}");
        command(bram, "{'type': 'add', 'item': 'candle'}");
        post(
                "/inventories/ledger/%d/reverse"
                        .formatted(get("/inventories/ledger").getLong("lines[0].id")),
                "{}");
        long shop = post("/shops", "{'name': 'Olga’s', 'markup': 100, 'buyBack': 50, 'open': true}")
                .getLong("id");
        post("/shops/%d/wares".formatted(shop), "{'item': 'dagger', 'quantity': 2}");
    }

    private void fightToTheEnd() {
        long encounter = post("/encounters", """
                {'name': 'The cellar', 'sittingOut': [%d, %d], 'groups': [{'creature': 'frog', 'squares': ['H2']}],
                 'map': {'width': 8, 'height': 4, 'paint': {'mud': ['C1:D1']}}, 'characterSquares': {'%d': 'B2'}}""".formatted(mira, ilsa, bram)).getLong("id");
        dm.api()
                .contentType("image/png")
                .body(Pictures.of("png", 32, 16))
                .post(group.api("/encounters/" + encounter + "/map/upload"))
                .then()
                .statusCode(200);
        post("/encounters/%d/loot".formatted(encounter), "{'item': 'potion-of-healing', 'unidentified': true}");
        long fight = post("/encounters/%d/start".formatted(encounter), "{}").getLong("fightId");
        order(dm, fight, "{'type': 'auto-play'}");
        long pile = post("/loot/fights/" + fight, "{}").getLong("id");
        post("/loot/%d/sharers/%d".formatted(pile, holderOf(ilsa)), "{'shares': false}");
    }

    private void spendDowntime() {
        new Town(group, pat, mira).disable(ilsa, "left-foot");
        long surgery = approved("""
                {'character': %d, 'activity': 'surgery', 'part': 'Left foot', 'source': 'Sawbones', 'bonus': '+30',
                 'advantage': true, 'price': '5 gp'}""".formatted(ilsa));
        var operation = post("/downtime/requests/%d/commands".formatted(surgery), "{'type': 'begin'}");
        post("/history/%d/finish".formatted(operation.getLong("operation.id")), "{}");
        String fishing = post("/downtime/activities", "{'name': 'Fishing', 'time': 20, 'cost': '3 gp'}")
                .getString("key");
        approved("{'character': %d, 'activity': '%s'}".formatted(mira, fishing));
        post("/downtime/advance", "{'days': 2}");
        post("/downtime/grant", "{'days': 1}");
    }

    private long approved(String request) {
        long id = post("/downtime/requests", request).getLong("id");
        // A DM's own request may need no approval.
        dm.api().body(Map.of("type", "approve")).post(group.api("/downtime/requests/" + id + "/commands"));
        return id;
    }

    private void castAndRest() {
        finish(post("/ventures/long-rest", "{'moveClock': true}"));
        post("/characters/%d/spells/copy".formatted(ilsa), "{'spell': 'Illusory Script'}");
        finish(send(pat, "POST", group.api("/characters/" + mira + "/spells/cast"), "{'spell': 'detect-magic'}"));
        send(dm, "POST", "/api/characters/" + bram + "/hit-points", "{'kind': 'damage', 'amount': 9}");
        finish(post("/characters/%d/feature-uses".formatted(bram), "{}"));
        send(dm, "POST", "/api/characters/" + ilsa + "/hit-points", "{'kind': 'set', 'amount': 1}");
    }

    private void finish(JsonPath scene) {
        post("/history/%d/finish".formatted(scene.getLong("id")), "{}");
    }

    private void stopInTheMiddle() {
        var fight = post(
                "/fights",
                "{'name': 'The ford', 'party': [{'character': %d}], 'foes': [{'creature': 'shrieker'}]}"
                        .formatted(bram));
        long id = fight.getLong("id");
        String archer = fight.getString("combatants.find { it.name == 'Bram' }.id");
        fight = order(dm, id, "{'type': 'settings', 'target': '%s', 'typesDice': true}".formatted(archer));
        // After one miss, the next dice are those of his second arrow.
        String shot = untilDice(dm, id, fight).getString("questions[0].id");
        fight = order(dm, id, "{'type': 'answer', 'question': '%s', 'dice': ['1']}".formatted(shot));
        untilDice(dm, id, fight);

        var spell = send(pat, "POST", group.api("/characters/" + mira + "/spells/cast"), "{'spell': 'cure-wounds'}");
        String level = "{'question': '%s', 'choice': 'level-2'}".formatted(spell.getString("questions[0].id"));
        send(pat, "POST", group.api("/history/" + spell.getLong("id") + "/answers"), level);
    }

    /** Bram shoots, and the shrieker does nothing. */
    private static JsonPath untilDice(Person dm, long id, JsonPath start) {
        var fight = start;
        for (int step = 0; fight.get("questions[0].dice") == null; step++) {
            if (step > 10) throw new AssertionError("Bram never gets to roll: " + fight.getString("log.text"));
            List<String> labels = fight.getList("questions[0].options.label");
            int choice = IntStream.range(0, labels.size())
                    .filter(it -> labels.get(it).startsWith("Longbow"))
                    .findFirst()
                    .orElse(0);
            fight = fight.getString("questions[0].who").equals("Bram")
                    ? order(
                            dm,
                            id,
                            "{'type': 'answer', 'question': '%s', 'choice': '%s'}"
                                    .formatted(
                                            fight.getString("questions[0].id"),
                                            fight.getString("questions[0].options[" + choice + "].key")))
                    : order(dm, id, "{'type': 'end-turn'}");
        }
        return fight;
    }

    static JsonPath order(Person who, long fight, String command) {
        return send(who, "POST", "/api/fights/" + fight + "/commands", command);
    }

    private JsonPath command(long character, String command) {
        return post("/inventories/" + holderOf(character) + "/commands", command);
    }

    private long holderOf(long character) {
        return send(dm, "GET", "/api/characters/" + character, "").getLong("inventoryId");
    }

    private JsonPath post(String path, String body) {
        return send(dm, "POST", group.api(path), body);
    }

    private JsonPath get(String path) {
        return send(dm, "GET", group.api(path), "");
    }

    /** The body is JSON with single quotes. Anything but success fails. */
    static JsonPath send(Person who, String verb, String path, String body) {
        var request = body.isEmpty()
                ? who.api()
                : who.api().body(body.replace('\'', '"').getBytes(UTF_8));
        var answer = request.request(verb, path);
        if (answer.statusCode() >= 300)
            throw new AssertionError(verb + " " + path + " " + body + ": " + answer.asString());
        return answer.jsonPath();
    }
}
