package tablewright.bestiary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.testing.Group;

@QuarkusTest
class OwnCreaturesTest {
    private final Group group = Group.create();

    @Test
    void aCreatureIsWrittenReadChangedAndDeleted() {
        var key = copy("ogre", "Mud Ogre");
        Map<String, Object> entry = get("/" + key + "/entry").path("entry");
        get("?q=mud").then().body("key", contains(key)).body("own", contains(true));

        entry.put("name", "Bog Ogre");
        put(key, 0, entry).then().statusCode(200).body("key", equalTo(key)).body("version", equalTo(1));
        get("?q=mud").then().body("key", empty());
        get("?q=bog").then().body("key", contains(key));

        delete(key).then().statusCode(204);
        get("/" + key).then().statusCode(404);
        get("?q=bog").then().body("key", empty());
    }

    @Test
    void ofEditsAtTheSameMomentOneIsSaved() {
        var key = copy("ogre", "Mud Ogre");
        Map<String, Object> entry = get("/" + key + "/entry").path("entry");

        var statuses = IntStream.range(0, 4)
                .parallel()
                .mapToObj(i -> {
                    var changed = new HashMap<>(entry);
                    changed.put("name", "Ogre " + i);
                    return put(key, 0, changed).statusCode();
                })
                .toList();

        assertThat(statuses).containsExactlyInAnyOrder(200, 409, 409, 409);
    }

    @Test
    void aRetryMakesOneCreature() {
        for (int i = 0; i < 2; i++) {
            group.dm()
                    .api()
                    .header("Idempotency-Key", "once")
                    .body(Map.of("copyOf", "ogre"))
                    .post(group.api("/creatures"));
        }

        get("?source=own").then().body("name", contains("Ogre"));
    }

    @Test
    void itFightsAtOnceAndTheFightOutlastsAnEdit() {
        var key = copy("ogre", "Mud Ogre");
        int fight = group.dm()
                .api()
                .body(Map.of("party", List.of(Map.of("creature", "knight")), "foes", List.of(Map.of("creature", key))))
                .post(group.api("/fights"))
                .path("id");
        Map<String, Object> entry = get("/" + key + "/entry").path("entry");
        entry.put("hitPoints", "1");
        put(key, 0, entry).then().statusCode(200);

        group.dm()
                .api()
                .get("/api/fights/" + fight)
                .then()
                .body("combatants.find { it.name == 'Mud Ogre' }.hitPoints", equalTo(59));
    }

    @Test
    void oneThatAnEncounterUsesIsNotDeleted() {
        var key = copy("ogre", "Mud Ogre");
        int encounter = group.dm()
                .api()
                .body(Map.of("name", "The ford", "groups", List.of(Map.of("creature", key))))
                .post(group.api("/encounters"))
                .path("id");

        delete(key).then().statusCode(409).body("detail", containsString("The ford"));
        group.dm().api().delete(group.api("/encounters/" + encounter));
        delete(key).then().statusCode(204);
    }

    @Test
    void aBuiltInCreatureStaysAsItIs() {
        put("ogre", 0, get("/ogre/entry").path("entry")).then().statusCode(409).body("detail", containsString("copy"));
        delete("ogre").then().statusCode(409);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                                       | entry is required
            {"entry": []}                                            | entry
            {"entry": {"name": "Half"}}                              | required
            {"copyOf": "ogre", "entry": {"hitPoints": "lots"}}       | hitPoints
            {"copyOf": "ogre", "entry": {"hitpionts": 3}}            | hitpionts
            {"copyOf": "ogre", "entry": {"picks": {"luck": "3"}}}    | luck
            {"copyOf": "ogre", "entry": {"picks": {"block.points": "many"}}} | Block points
            """)
    void aBadEntryIsRefusedByName(String body, String named) {
        group.dm()
                .api()
                .body(body)
                .post(group.api("/creatures"))
                .then()
                .statusCode(400)
                .body("detail", containsString(named));
    }

    @ParameterizedTest
    @CsvSource({"Guard 2, guard 2", "Éowyn’s Steed, eowyn", "龍, 龍", "!!!, ''"})
    void anyNameGivesAKeyAndIsFound(String name, String typed) {
        var key = copy("ogre", name);

        assertThat(key).matches("[a-z0-9]+(-[a-z0-9]+)*");
        group.dm()
                .api()
                .queryParam("q", typed)
                .get(group.api("/creatures?source=own"))
                .then()
                .body("key", contains(key));
    }

    private String copy(String original, String name) {
        return group.dm()
                .api()
                .body(Map.of("copyOf", original, "entry", Map.of("name", name)))
                .post(group.api("/creatures"))
                .then()
                .statusCode(200)
                .extract()
                .path("key");
    }

    private Response get(String rest) {
        return group.dm().api().get(group.api("/creatures" + rest));
    }

    private Response put(String key, int version, Map<String, Object> entry) {
        return group.dm().api().body(Map.of("version", version, "entry", entry)).put(group.api("/creatures/" + key));
    }

    private Response delete(String key) {
        return group.dm().api().delete(group.api("/creatures/" + key));
    }
}
