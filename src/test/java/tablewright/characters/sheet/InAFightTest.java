package tablewright.characters.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.Group;
import tablewright.testing.Person;

@QuarkusTest
class InAFightTest {
    private final Group group = Group.create();
    private final Person dm = group.dm();
    private final long mira = Sheets.build(group, dm, Sheets.veteran("Mira"));

    private ValidatableResponse post(String path, Map<String, ?> body) {
        return dm.api().body(body).post(path).then();
    }

    private void change(Map<String, ?> change) {
        post("/api/characters/" + mira + "/hit-points", change).statusCode(200);
    }

    @Test
    void aFightAndTheSheetAgreeOnOverridesCountersAndTimedEffects() {
        post(group.api("/characters/" + mira + "/overrides"), Map.of("version", 0, "key", "hit-points", "value", 77))
                .statusCode(200);
        change(Map.of("kind", "add-effect", "effect", "poisoned", "minutes", 60));
        var fight = post(
                        group.api("/fights"),
                        Map.of(
                                "party",
                                List.of(Map.of("character", mira)),
                                "foes",
                                List.of(Map.of("creature", "frog"))))
                .body("combatants.find { it.name == 'Mira' }.hitPoints", is(77))
                .extract()
                .jsonPath();
        var commands = "/api/fights/" + fight.getLong("id") + "/commands";

        change(Map.of("kind", "spend", "name", "lay on hands", "amount", 12));
        post(
                        commands,
                        Map.of(
                                "type",
                                "add-effect",
                                "effect",
                                "restrained",
                                "target",
                                fight.getString("combatants.find { it.name == 'Mira' }.id")))
                .body("log.text", hasItem("Mira: Lay on Hands, 18 of 30 left."));
        post(group.api("/characters/rolls"), Map.of("what", "dex-save"))
                .body("lines.text", contains(containsString("disadvantage: restrained")));
        post(commands, Map.of("type", "end-fight")).statusCode(200);

        dm.api()
                .get(group.api("/characters/" + mira + "/sheet"))
                .then()
                .body("counters.find { it.key == 'Lay on Hands' }.left", is(18));
        assertThat(dm.page().get(group.page("/characters/" + mira)).asString())
                .containsPattern("Poisoned · (1 hour|59 minutes)");
        post(group.api("/calendar/time"), Map.of("hours", 1)).statusCode(200);
        assertThat(Sheets.read(dm, mira).extract().<List<String>>path("effects"))
                .doesNotContain("Poisoned");
    }
}
