package tablewright.downtime;

import static org.hamcrest.Matchers.notNullValue;

import io.quarkus.arc.Arc;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tablewright.characters.Sheets;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.rules.fight.Expiry;
import tablewright.testing.Group;
import tablewright.testing.Person;

/** A campaign between adventures: its DM, and Mira, a paper fighter with Strength +3, and her player. */
public record Town(Group group, Person player, long mira) {
    public static Town under(String preset) {
        var group = Group.create(preset);
        var player = group.join();
        return new Town(group, player, Sheets.add(group, player, "Mira"));
    }

    public Person dm() {
        return group.dm();
    }

    public CharacterSheet sheet(long character) {
        return inRequest(() -> characters().sheet(group.id(), character).orElseThrow());
    }

    private static Characters characters() {
        return Arc.container().instance(Characters.class).get();
    }

    private static <T> T inRequest(Supplier<T> work) {
        var context = Arc.container().requestContext();
        var outer = context.getStateIfActive();
        if (outer != null) context.deactivate();
        context.activate();
        try {
            return work.get();
        } finally {
            context.terminate();
            if (outer != null) context.activate(outer);
        }
    }

    public List<String> proficiencies() {
        return sheet(mira).figures().creature().talents().chosenFor("proficiencies");
    }

    public void disable(long character, String part) {
        var injury = sheet(character).rules().byHand().get("disabled-" + part);
        characters().amendVitals(group.id(), character, "A fall", (dm, body) -> dm.apply(body, injury, Expiry.NEVER));
    }

    public ValidatableResponse coins(long character, String type, String coins) {
        return dm().api()
                .body(Map.of("type", type, "coins", coins))
                .post(group.api("/inventories/" + sheet(character).holderId() + "/commands"))
                .then();
    }

    public Town rich(String coins) {
        coins(mira, "receive", coins).statusCode(200);
        return this;
    }

    public Town ownDice(long character) {
        dm().api()
                .body(Map.of("ownDice", true))
                .put(group.api("/downtime/characters/" + character + "/dice"))
                .then()
                .statusCode(200);
        return this;
    }

    public ValidatableResponse post(Person who, String path, Map<String, ?> body) {
        return who.api().body(body).post(group.api("/downtime" + path)).then();
    }

    public ValidatableResponse get(Person who, String path) {
        return who.api().get(group.api("/downtime" + path)).then();
    }

    public Map<String, Object> training(String subject) {
        return new HashMap<>(
                Map.of("character", mira, "activity", "training", "subject", subject, "source", "Old Olga"));
    }

    public long submit(Map<String, ?> request) {
        return post(player, "/requests", request)
                .body("id", notNullValue())
                .extract()
                .jsonPath()
                .getLong("id");
    }

    public ValidatableResponse command(Person who, long request, String type) {
        return post(who, "/requests/" + request + "/commands", Map.of("type", type));
    }

    public long approved(Map<String, ?> request) {
        long id = submit(request);
        command(dm(), id, "approve").statusCode(200);
        return id;
    }

    public ValidatableResponse roll(long request, String faces) {
        return post(player, "/requests/" + request + "/commands", Map.of("type", "roll", "faces", faces));
    }

    public void advance(int days) {
        post(dm(), "/advance", Map.of("days", days)).statusCode(200);
    }

    public JsonPath request(long id) {
        return get(player, "/requests/" + id).statusCode(200).extract().jsonPath();
    }

    /** Mira's days and gold. */
    public JsonPath agenda() {
        return get(player, "").statusCode(200).extract().jsonPath().setRootPath("characters[0]");
    }

    public long gold() {
        return agenda().getLong("purseCopper") / 100;
    }
}
