package tablewright.encounters.fights;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.arc.Arc;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tablewright.campaigns.api.Campaigns;
import tablewright.encounters.fights.live.Battlefield;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Square;
import tablewright.testing.Group;
import tablewright.testing.Person;

/**
 * A fight through the API: a DM, and a player whose Mira has Strength 16, 30 hit points, a chain shirt and a
 * longsword. The fight starts with Mira to act, then the foes in the order given.
 */
final class Tabletop {
    final Group group;
    final Person dm;
    final Person player;
    final long character;
    long id;

    Tabletop(String preset) {
        group = Group.create(preset);
        dm = group.dm();
        player = group.join();
        character = typeIn(player, "Mira");
    }

    long typeIn(Person author, String name) {
        var sheet = Map.of(
                "name",
                name,
                "level",
                3,
                "size",
                "medium",
                "speed",
                30,
                "maxHitPoints",
                30,
                "abilities",
                Map.of("str", 16, "dex", 12, "con", 14, "int", 10, "wis", 10, "cha", 10),
                "worn",
                Map.of("armor", "chain-shirt"),
                "attacks",
                List.of(Map.of("weapon", "longsword")));
        return ok(author.api().body(sheet).post(group.api("/characters/paper"))).getLong("id");
    }

    static Map<String, Object> foes(String creature, int count) {
        return Map.of("creature", creature, "count", count);
    }

    Response tryToStart(Object... foes) {
        return dm.api()
                .body(Map.of("party", List.of(Map.of("character", character)), "foes", List.of(foes)))
                .post(group.api("/fights"));
    }

    Tabletop against(Object... foes) {
        id = ok(tryToStart(foes)).getLong("id");
        return this;
    }

    static Lineup.Group at(String creature, boolean hidden, String wave, Square... squares) {
        return new Lineup.Group(
                creature, squares.length, Side.FOES, hidden, "", wave, false, true, Map.of(), List.of(squares));
    }

    /** Mira starts at A1 of an empty map, 12 squares a side. */
    Tabletop onAMap(Lineup.Group... foes) {
        var lineup = new Lineup(
                "The ford",
                "",
                List.of(new Lineup.Member(character, Side.PARTY, false, new Square(0, 0))),
                List.of(foes),
                new Battlefield(BattleMap.empty(12, 12), null));
        var membership = Arc.container().select(Campaigns.class).get().dmOf(dm, group.id());
        id = Arc.container().select(FightStarter.class).get().start(membership, lineup);
        return this;
    }

    Map<String, Object> token(Person viewer, String name) {
        return seenBy(viewer).param("name", name).getMap("field.tokens.find { it.name == name }");
    }

    /** Puts these first, in this order, before anybody has acted. */
    Tabletop inOrder(String... names) {
        for (int i = names.length - 1; i >= 0; i--) {
            command("set-initiative", "target", idOf(names[i]), "amount", 60 - i);
        }
        return this;
    }

    Tabletop withTypedDice() {
        command("settings", "allCreatures", true, "typesDice", true, "standing", List.of());
        command("settings", "target", idOf("Mira"), "typesDice", true);
        return this;
    }

    String api() {
        return "/api/fights/" + id;
    }

    JsonPath seenBy(Person viewer) {
        return ok(viewer.api().get(api()));
    }

    JsonPath state() {
        return seenBy(dm);
    }

    Map<String, Object> combatant(String name) {
        return state().<Map<String, Object>>getList("combatants").stream()
                .filter(it -> it.get("name").equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + name + " in " + state().getList("combatants.name")));
    }

    String idOf(String name) {
        return (String) combatant(name).get("id");
    }

    int hitPoints(String name) {
        return (Integer) combatant(name).get("hitPoints");
    }

    List<String> log() {
        return state().getList("log.findAll { !it.undone }.text");
    }

    /** The fields come as name, value, name, value. */
    static Map<String, Object> body(String type, Object... fields) {
        var body = new HashMap<String, Object>(Map.of("type", type));
        for (int i = 0; i < fields.length; i += 2) {
            body.put((String) fields[i], fields[i + 1]);
        }
        return body;
    }

    Response send(Person from, String type, Object... fields) {
        return from.api().body(body(type, fields)).post(api() + "/commands");
    }

    JsonPath command(String type, Object... fields) {
        return ok(send(dm, type, fields));
    }

    JsonPath damage(String name, int amount) {
        return command("damage", "target", idOf(name), "amount", amount);
    }

    /** The id of the open question for this combatant. */
    String questionFor(String name) {
        String question = state().param("name", name).get("questions.find { it.who == name }?.id");
        assertThat(question)
                .as("a question for %s in %s", name, state().getList("questions.text"))
                .isNotNull();
        return question;
    }

    JsonPath choose(String name, String choice) {
        return command("answer", "question", questionFor(name), "choice", choice);
    }

    /** A creature with a bonus action left is asked what next. */
    void endTurnIfAsked(String name) {
        if (state().getList("questions.who").contains(name)) choose(name, "end-turn");
    }

    JsonPath roll(String name, Integer... faces) {
        return command("answer", "question", questionFor(name), "dice", List.of(faces));
    }

    JsonPath sheet() {
        return ok(dm.api().get("/api/characters/" + character));
    }

    static JsonPath ok(Response response) {
        assertThat(response.statusCode()).as(response.asString()).isEqualTo(200);
        return response.jsonPath();
    }

    /** The message of a refusal with this status. */
    static String refusal(int status, Response response) {
        assertThat(response.statusCode()).as(response.asString()).isEqualTo(status);
        return response.jsonPath().getString("detail");
    }
}
