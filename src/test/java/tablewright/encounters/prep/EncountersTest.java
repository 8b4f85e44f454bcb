package tablewright.encounters.prep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.characters.Sheets;
import tablewright.testing.Group;
import tablewright.testing.Html;
import tablewright.testing.Person;
import tablewright.testing.Race;

@QuarkusTest
class EncountersTest {
    private static final Map<String, Object> GOBLINS = Map.of("creature", "goblin", "count", 3);

    private Group group;
    private Person dm;

    @BeforeEach
    void startACampaign() {
        group = Group.create("speed");
        dm = group.dm();
    }

    @Test
    void fordGainsAWolfAndStaysOneEncounter() {
        var ford = create("Ford", GOBLINS);

        replace(ford, read(ford).getLong("version"), "Ford", GOBLINS, Map.of("creature", "Wolf"))
                .statusCode(200);
        post(ford + "/name", "name", "Ford").statusCode(200);
        post("/encounters", "name", " FORD").statusCode(409).body(containsString("already an encounter called"));

        list().body("name", contains("Ford"), "[0].groups.creature", contains("goblin", "wolf"), "[0].xp", is(200));
    }

    @Test
    void renamingKeepsOneEncounterAndNeverTakesAnothersName() {
        var ford = create("Ford", GOBLINS);
        post("/encounters", "name", "").header("HX-Redirect", containsString("/encounters/"));

        post(ford + "/name", "name", "encounter 2").statusCode(409);
        post(ford + "/name", "name", " ").statusCode(400);
        post(ford + "/name", "name", "Bridge").statusCode(200);

        list().body("name", contains("Encounter 2", "Bridge"));
    }

    @Test
    void simultaneousTapsAllCountAndSimultaneousNamesMakeOne() {
        var ford = create("Ford");

        Race.of(6, i -> post(ford + "/groups", "creature", "orc").statusCode(200));
        var statuses = Race.of(
                3,
                i -> dm.api()
                        .body(Map.of("name", "Cave"))
                        .post(group.api("/encounters"))
                        .statusCode());

        assertThat(read(ford).getList("groups.count")).containsExactly(6);
        assertThat(statuses).containsExactlyInAnyOrder(200, 409, 409);
    }

    @Test
    void aSpecialGroupStaysApartAndAlliesAreWorthNoXp() {
        var ford = create("Ford", GOBLINS);

        dm.htmx()
                .formParams("count", " 2", "side", "party", "hidden", true, "shownAs", "Scout")
                .post(group.page(ford + "/groups/1"))
                .then()
                .statusCode(200);
        post(ford + "/groups", "creature", "goblin").body(containsString("50 XP"));

        assertThat(read(ford).getList("groups", EncounterJson.GroupJson.class))
                .extracting("creature", "count", "side", "hidden", "shownAs")
                .containsExactly(tuple("goblin", 2, "party", true, "Scout"), tuple("goblin", 1, "foes", false, ""));
        post(ford + "/groups/1/remove").statusCode(200);
        post(ford + "/groups/1", "count", "1").statusCode(404);
    }

    @Test
    void staleNotesAndStaleReplacementsAreRefused() {
        var ford = create("Ford", GOBLINS);
        long version = read(ford).getLong("version");
        var opened = Html.find(dm.page().get(group.page(ford)).asString(), "name=\"edited\" value=\"(\\w+)\"");

        post(ford + "/notes", "notes", "Mine", "edited", opened).statusCode(200);
        post(ford + "/notes", "notes", "Theirs", "edited", opened).statusCode(409);
        replace(ford, version, "Ford").statusCode(409);

        assertThat(read(ford).getString("notes")).isEqualTo("Mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"groups": [{"creature": "gazebo"}]}                                                | no creature “gazebo”
            {"groups": [{"creature": "orc", "count": 0}]}                                       | from 1 to 100
            {"groups": [{"creature": "orc", "side": "both"}]}                                   | not a known side
            {"groups": [null]}                                                                  | must be an object
            {"groups": [{"creature": "orc", "count": 60}, {"creature": "rat", "count": 41}]}    | at most 100 combatants
            {"sittingOut": [-5]}                                                                | no character with the id -5
            """)
    void badInputIsNamedAndNothingIsStored(String body, String message) {
        dm.api()
                .body(body)
                .post(group.api("/encounters"))
                .then()
                .statusCode(400)
                .body("detail", containsString(message));
        list().body("$", empty());
    }

    @Test
    void theLimitCountsCharactersButNeverStopsAReduction() {
        var horde = create("Horde", Map.of("creature", "rat", "count", 100));
        Sheets.add(group, dm, "Mira");
        Sheets.add(group, dm, "Odo");

        post(horde + "/groups/1", "count", "99").statusCode(200);
        post(horde + "/groups", "creature", "rat").statusCode(400);
    }

    @Test
    void allTheLivingTakePartUnlessTheySitOut() {
        var ford = create("Ford", GOBLINS);
        long mira = Sheets.add(group, dm, "Mira");
        long odo = Sheets.add(group, dm, "Odo");
        Sheets.change(dm, Sheets.add(group, dm, "Late Lew"), "damage", 60);
        assertThat(read(ford).getList("characters", Long.class)).containsExactly(mira, odo);

        post(ford + "/party/" + odo).statusCode(200);
        assertThat(read(ford).getList("characters", Long.class)).containsExactly(mira);

        dm.api().delete("/api/characters/" + odo).then().statusCode(204);
        assertThat(read(ford).getList("sittingOut")).isEmpty();
        post(ford + "/party/" + mira).statusCode(200);
        dm.api().delete(group.api(ford)).then().statusCode(204);
        list().body("$", empty());
    }

    @Test
    void playersAndOtherDmsGetNothing() {
        var player = group.join();
        var home = player.page().get(group.page("/panels")).asString();
        var ford = create("Ford", GOBLINS);
        var other = Group.create();

        assertThat(player.page().get(group.page("/panels")).asString()).isEqualTo(home);
        for (var path : List.of("/encounters", ford, ford + "/matches")) {
            player.page().get(group.page(path)).then().statusCode(403);
        }
        for (var action : List.of(
                "name",
                "notes",
                "groups",
                "groups/1",
                "groups/1/remove",
                "party/1",
                "surprise",
                "copy",
                "start",
                "delete")) {
            player.page().post(group.page(ford + "/" + action)).then().statusCode(403);
        }
        for (var call : List.of(
                "GET /encounters",
                "POST /encounters",
                "GET " + ford,
                "PUT " + ford,
                "DELETE " + ford,
                "POST " + ford + "/copy",
                "POST " + ford + "/start")) {
            var parts = call.split(" ", 2);
            player.api()
                    .body("{}")
                    .request(parts[0], group.api(parts[1]))
                    .then()
                    .statusCode(403);
        }
        other.dm().api().get(other.api(ford)).then().statusCode(404);
        other.dm().api().delete(other.api(ford)).then().statusCode(404);
    }

    /** Returns its path within the campaign. */
    private String create(String name, Object... groups) {
        var created = dm.api().body(Map.of("name", name, "groups", groups)).post(group.api("/encounters"));
        return "/encounters/"
                + created.then().statusCode(200).extract().jsonPath().getLong("id");
    }

    private ValidatableResponse replace(String path, long version, String name, Object... groups) {
        return dm.api()
                .body(Map.of("version", version, "name", name, "groups", groups))
                .put(group.api(path))
                .then();
    }

    private JsonPath read(String path) {
        return dm.api().get(group.api(path)).then().statusCode(200).extract().jsonPath();
    }

    private ValidatableResponse list() {
        return dm.api().get(group.api("/encounters")).then();
    }

    private ValidatableResponse post(String path, String... namesAndValues) {
        var form = dm.htmx();
        for (int i = 0; i < namesAndValues.length; i += 2) form.formParam(namesAndValues[i], namesAndValues[i + 1]);
        return form.post(group.page(path)).then();
    }
}
