package tablewright.encounters.prep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsInAnyOrder;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.nullValue;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.Group;
import tablewright.testing.Person;
import tablewright.testing.Race;

@QuarkusTest
class KickoffTest {
    private Group group;
    private Person dm;
    private long mira;

    @BeforeEach
    void addMira() {
        group = Group.create();
        dm = group.dm();
        mira = Sheets.add(group, dm, "Mira");
    }

    @Test
    void theFightHasWhoTakesPartAsTheyAreAndTheEncounterStays() {
        long odo = Sheets.add(group, dm, "Odo");
        Sheets.change(dm, mira, "damage", 19);
        var ford = prepare(Map.of(
                "groups",
                List.of(Map.of("creature", "orc", "count", 2), Map.of("creature", "wolf", "side", "party")),
                "sittingOut",
                List.of(odo)));

        int fight = dm.api()
                .post(group.api(ford + "/start"))
                .then()
                .statusCode(200)
                .extract()
                .path("fightId");

        dm.api()
                .get("/api/fights/" + fight)
                .then()
                .body("combatants.side", containsInAnyOrder("party", "party", "foes", "foes"))
                .body("combatants.find { it.name == 'Mira' }.hitPoints", is(11));
        Sheets.read(dm, odo).body("fightId", nullValue());
        dm.api().get(group.api(ford)).then().body("groups[0].count", is(2));
        dm.api()
                .post(group.api(ford + "/start"))
                .then()
                .statusCode(409)
                .body("detail", containsString("Mira is already in another fight"));
    }

    @Test
    void aDoubleClickStartsOneFightAndTheSheetSendsItsDamageThere() {
        var ford = prepare(Map.of("groups", List.of(Map.of("creature", "orc"))));

        var pages = Race.of(
                3,
                i -> dm.htmx()
                        .header("Idempotency-Key", "click")
                        .post(group.page(ford + "/start"))
                        .header("HX-Redirect"));

        assertThat(pages)
                .containsOnly("/fights/" + Sheets.read(dm, mira).extract().path("fightId"));
        Sheets.change(dm, mira, "damage", 7).body("hitPoints", is(23));
        dm.api().get("/api" + pages.get(0)).then().body("combatants.find { it.name == 'Mira' }.hitPoints", is(23));
    }

    @Test
    void aCharacterChangesHandsWhileBlowsLand() {
        var players = List.of(group.join(), group.join(), group.join(), group.join());
        dm.api().post(group.api(prepare(Map.of("groups", List.of(Map.of("creature", "orc")))) + "/start"));

        Race.of(
                8,
                i -> (i % 2 == 0
                                ? Sheets.change(dm, mira, "damage", 1)
                                : dm.api()
                                        .body(Map.of(
                                                "accountId", players.get(i / 2).accountId()))
                                        .put("/api/characters/" + mira + "/player")
                                        .then())
                        .statusCode(200));

        Sheets.read(dm, mira).body("hitPoints", is(26));
    }

    @Test
    void anEncounterWithoutFoesTakesNobodyIntoAFight() {
        dm.api().post(group.api(prepare(Map.of()) + "/start")).then().statusCode(400);

        Sheets.read(dm, mira).body("fightId", nullValue());
    }

    private String prepare(Map<String, Object> encounter) {
        return "/encounters/"
                + dm.api()
                        .body(encounter)
                        .post(group.api("/encounters"))
                        .jsonPath()
                        .getLong("id");
    }
}
