package tablewright.encounters.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.nullValue;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.EventStream;
import tablewright.testing.Group;

@QuarkusTest
class ForecastsApiTest {
    private final Group group = Group.create();

    private static Map<String, Object> some(int count, String creature) {
        return Map.of("creature", creature, "count", count);
    }

    private ValidatableResponse send(String call, Object body) {
        return group.dm().api().body(body).post(group.api(call)).then();
    }

    private JsonPath ask(String call, Object body) {
        return send(call, body).log().ifError().statusCode(200).extract().jsonPath();
    }

    private long prepare(List<Map<String, Object>> groups) {
        return ask("/encounters", Map.of("groups", groups)).getLong("id");
    }

    private String lastEvent(String path) throws Exception {
        try (var stream = new EventStream(group.dm(), path)) {
            String event = stream.next();
            while (event.startsWith("estimate")) event = stream.next();
            return event;
        }
    }

    @Test
    void twoSidesAreForecastAsOftenAsAskedAndAlikeEachTime() {
        var body = new HashMap<String, Object>(Map.of(
                "party",
                List.of(some(4, "veteran")),
                "foes",
                List.of(some(10, "orc"), some(2, "ogre")),
                "fights",
                100,
                "seed",
                7));
        var first = send("/forecasts/fight", body)
                .body("fights", is(100), "adjustedXp", is(5700), "difficulty", nullValue());
        assertThat(send("/forecasts/fight", body).extract().asString())
                .isEqualTo(first.extract().asString());

        body.put("fight", first.extract().path("worstFight"));
        send("/forecasts/log", body).body("winner", is("foes"));
        body.put("fights", 1_000_001);
        send("/forecasts/fight", body).statusCode(400).body("detail", containsString("1 to 1,000,000"));
        body.putAll(Map.of("fights", 1, "foeStyle", "sneaky"));
        send("/forecasts/fight", body).statusCode(400).body("detail", containsString("focus-fire"));
        body.put("foes", List.of());
        send("/forecasts/fight", body).statusCode(400).body("detail", containsString("no foes"));
    }

    @Test
    void sheetsAreTakenFreshOrAsTheyAreAndRebuiltUnderOtherRules() {
        long wren = Sheets.build(
                group,
                group.dm(),
                Map.of("name", "Wren", "race", "human", "classes", List.of(Map.of("class", "wizard", "level", 3))));
        long id = prepare(List.of(some(1, "orc")));
        int full = ask("/forecasts/fight", Map.of("encounter", id, "fights", 1)).getInt("party[0].hitPoints");
        Sheets.change(group.dm(), wren, "damage", 5);

        var now = ask("/forecasts/fight", Map.of("encounter", id, "fights", 10));
        assertThat(now.getInt("party[0].hitPoints")).isEqualTo(full - 5);
        assertThat(List.of(now.getInt("adjustedXp"), now.getString("difficulty")))
                .containsExactly(150, "medium");
        assertThat(now.<String>getList("unused.find { it.name == 'Wren' }.abilities"))
                .contains("Detect Magic");
        var compared = ask(
                "/forecasts/comparison",
                Map.of("encounter", id, "fights", 10, "fresh", true, "ruleSets", List.of("campaign", "Revised")));
        assertThat(compared.getInt("ruleSets[0].forecast.party[0].hitPoints")).isEqualTo(full);
        assertThat(compared.<String>getList("ruleSets[0].forecast.castBeforehand"))
                .containsExactly("Wren begins under Mage Armor");
        assertThat(compared.<Integer>getList("ruleSets.forecast.party*.slots.flatten()"))
                .startsWith(6 - 1)
                .doesNotHaveDuplicates();
        Sheets.read(group.dm(), wren).body("fightId", nullValue());
    }

    @Test
    void proposedNumbersComeNearTheRiskAndCanBeAdopted() {
        long id = prepare(List.of(Map.of("creature", "orc", "count", 3, "side", "party"), some(1, "orc")));

        var found = ask("/forecasts/counts", Map.of("encounter", id, "risk", "defeat", "percent", "50%"));
        assertThat(found.getInt("proposals[0].counts[0].count")).isEqualTo(3);

        group.dm()
                .page()
                .formParams("encounter", id, "group", found.getInt("proposals[0].counts[0].group"), "count", 3)
                .post(group.page("/encounters/forecasts/counts"))
                .then()
                .statusCode(303);
        group.dm().api().get(group.api("/encounters/" + id)).then().body("groups[1].count", is(3));
    }

    @Test
    void weakFoesMakeUpTheDifferenceWhereAStrongOneIsTooMuch() {
        long id = prepare(
                List.of(Map.of("creature", "ogre", "side", "party"), some(1, "bandit"), some(1, "tyrannosaurus-rex")));

        var found = ask("/forecasts/counts", Map.of("encounter", id, "risk", "defeat", "percent", 50));

        assertThat(found.getInt("proposals[0].counts[0].count")).isGreaterThan(2);
        assertThat(found.getInt("proposals[0].counts[1].count")).isZero();
    }

    @Test
    void noMoreAreProposedThanTheMapHasRoomFor() {
        var groups = List.of(Map.of("creature", "adult-red-dragon", "side", "party"), some(1, "camel"));
        long id = ask("/encounters", Map.of("groups", groups, "map", Map.of("width", 5, "height", 5)))
                .getLong("id");

        var found = ask("/forecasts/counts", Map.of("encounter", id, "risk", "defeat", "percent", 90));
        assertThat(found.getInt("proposals[0].counts[0].count")).isBetween(1, 4);
    }

    @Test
    void theOddsFromHereStartFromTheLiveFight() throws Exception {
        var fight = ask("/fights", Map.of("party", List.of(some(1, "ogre")), "foes", List.of(some(1, "ogre"))));
        String path = "/fights/" + fight.get("id");
        var wound = Map.of(
                "type",
                "damage",
                "target",
                fight.get("combatants.find { it.side == 'party' }.id"),
                "parts",
                List.of(Map.of("amount", 58, "type", "fire")));
        group.dm().api().body(wound).post("/api" + path + "/commands").then().statusCode(200);

        var odds = group.dm()
                .api()
                .body(Map.of("fights", 100))
                .post("/api" + path + "/forecast")
                .jsonPath();
        assertThat(odds.getInt("party[0].hitPoints")).isEqualTo(1);
        assertThat(odds.getDouble("partyWinChance")).isLessThan(0.1);
        assertThat(lastEvent(path + "/forecast?fights=10")).startsWith("done").contains("rounds to go");
    }

    @Test
    void pagesAreSentTheirForecastsOrTheReasonWhyNot() throws Exception {
        String pages = group.page("/encounters/forecasts");
        long id = prepare(List.of(some(2, "kobold")));
        String query = "?fights=10&encounter=" + id;
        assertThat(lastEvent(pages + "/fight/events" + query))
                .startsWith("refused")
                .contains("Add or heal a character");

        Sheets.add(group, group.dm(), "<Mira>");
        assertThat(lastEvent(pages + "/fight/events" + query))
                .startsWith("done")
                .contains("&lt;Mira&gt;", "10 fights", "Show me a disaster");
        assertThat(lastEvent(pages + "/day/events?fights=10&stop=" + id + "&rest=short&stop=" + id + "&stop="))
                .contains("to win every fight", "A short rest");
        assertThat(lastEvent(pages + "/comparison/events" + query + "&ruleSet=campaign&ruleSet=speed"))
                .contains("Your rules", "Speed Variant");
        for (String page : List.of("/log" + query + "&fight=3", "/day" + query, "/comparison" + query)) {
            group.dm().page().get(pages + page).then().statusCode(200).body(containsString("Encounter 1"));
        }
    }
}
