package tablewright.downtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.not;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.Group;
import tablewright.testing.Race;
import tablewright.testing.Rule;

@QuarkusTest
class DowntimeApiTest {
    private static final String THIEVES_TOOLS = "tool:thieves-tools";

    @Test
    @Rule("revised.training.instructor")
    void trainingIsPaidByTheWeekAndUndoneWhole() {
        var town = Town.under("revised").rich("200 gp");
        town.ownDice(town.mira());
        var untaught = town.training(THIEVES_TOOLS);
        untaught.remove("source");
        town.post(town.player(), "/requests", untaught)
                .statusCode(400)
                .body("detail", equalTo("Instructor is required."));

        long id = town.submit(town.training(THIEVES_TOOLS));
        town.advance(10);
        town.command(town.player(), id, "approve").statusCode(403);
        town.command(town.dm(), id, "approve").body("roll.text", containsString("1d6"));
        town.roll(id, "7").statusCode(400);
        town.roll(id, "1").body("days", equalTo(35)).body("daysDone", equalTo(0));
        assertThat(town.agenda().getLong("reservedCopper")).isEqualTo((70 + 35) * 100);
        town.coins(town.mira(), "pay", "96 gp").statusCode(409).body("detail", containsString("105 gp"));

        town.advance(6);
        assertThat(town.gold()).isEqualTo(200 - 20 - 6);
        town.dm()
                .api()
                .body(Map.of("days", 9))
                .post(town.group().api("/calendar/time"))
                .then()
                .statusCode(200);
        assertThat(town.request(id).getInt("daysDone")).isEqualTo(6);

        town.advance(40);
        town.roll(id, "9").body("headline", containsString("another workweek")).body("daysSpent", equalTo(40));
        town.roll(id, "10").body("status", equalTo("finished"));
        assertThat(town.proficiencies()).contains(THIEVES_TOOLS);
        assertThat(town.gold()).isEqualTo(200 - 80 - 40);

        town.command(town.dm(), id, "undo").body("status", equalTo("approved")).body("roll.sides", equalTo(20));
        assertThat(town.proficiencies()).doesNotContain(THIEVES_TOOLS);
        town.roll(id, "15").body("status", equalTo("finished"));

        town.post(town.dm(), "/undo", Map.of()).statusCode(200).body("day", equalTo(25));
        assertThat(town.proficiencies()).doesNotContain(THIEVES_TOOLS);
        assertThat(town.gold()).isEqualTo(200 - 20 - 6);
        assertThat(town.request(id).getInt("daysDone")).isEqualTo(6);
        assertThat(town.agenda().getInt("daysInHand")).isZero();
    }

    @Test
    void theSameDiceComeWhetherDaysPassAtOnceOrInPartsOrAfterAskingAgain() {
        var town = Town.under("revised").rich("5000 gp");
        long id = town.approved(town.training(THIEVES_TOOLS));
        int days = town.request(id).getInt("days");
        town.command(town.player(), id, "stop").body("status", equalTo("withdrawn"));
        assertThat(town.agenda().getLong("reservedCopper")).isZero();
        assertThat(town.approved(town.training(THIEVES_TOOLS))).isEqualTo(id);
        assertThat(town.request(id).getInt("days")).isEqualTo(days);

        town.advance(90);
        var atOnce = town.request(id).getMap("");
        long gold = town.gold();
        town.post(town.dm(), "/undo", Map.of()).statusCode(200);
        assertThat(town.gold()).isEqualTo(5000);
        IntStream.of(1, 4, 29, 1, 13, 42).forEach(town::advance);
        assertThat(town.request(id).getMap("")).isEqualTo(atOnce);
        assertThat(town.gold()).isEqualTo(gold);
    }

    @Test
    void workPausesWithoutGoldAndNewTermsWaitForThePlayer() {
        var town = Town.under("revised").rich("12 gp");
        long id = town.submit(town.training("language:orc"));
        town.dm()
                .api()
                .body(Map.of("price", "1 GP", "time", "3 weeks", "version", 1))
                .patch(town.group().api("/downtime/requests/" + id + "/terms"))
                .then()
                .body("changes", contains("Price: 1 gp a workweek", "Time: 3 workweeks"));
        town.post(town.player(), "/requests/" + id + "/commands", Map.of("type", "agree", "version", 1))
                .statusCode(409);
        town.command(town.player(), id, "agree").body("days", equalTo(15));

        town.post(town.dm(), "/grant", Map.of("days", 12)).body("day", equalTo(0));
        assertThat(town.request(id).getString("notice")).contains("gold has run out");
        assertThat(town.agenda().getInt("daysInHand")).isEqualTo(2);
        town.rich("3 gp").command(town.player(), id, "resume").body("daysDone", equalTo(12));

        town.post(town.dm(), "/undo", Map.of()).statusCode(200);
        assertThat(town.gold()).isEqualTo(15);
        assertThat(town.agenda().getInt("daysInHand")).isZero();
    }

    @Test
    void theDmTellsAnOutcomeAndUndoesAnAdvanceWhoseLineWasReversed() {
        var town = Town.under("standard").rich("10 gp");
        long id = town.approved(
                Map.of("character", town.mira(), "activity", "other", "name", "Ask around", "time", "1 week"));
        town.dm()
                .api()
                .body(Map.of("dc", 15))
                .patch(town.group().api("/downtime/requests/" + id + "/terms"))
                .then()
                .statusCode(400)
                .body("detail", containsString("Choose an ability"));
        town.post(town.dm(), "/advance", Map.of("days", "2 Weeks")).body("day", equalTo(14));
        var told = Map.of("type", "tell", "reason", "He went north.");
        town.post(town.player(), "/requests/" + id + "/commands", told).statusCode(403);
        town.post(town.dm(), "/requests/" + id + "/commands", told).body("reply", equalTo("He went north."));
        assertThat(town.gold()).isEqualTo(5);

        var ledger = town.group().api("/inventories/ledger");
        int line = town.dm().api().get(ledger).path("lines[0].id");
        town.dm()
                .api()
                .body(Map.of())
                .post(ledger + "/" + line + "/reverse")
                .then()
                .statusCode(200);
        town.post(town.dm(), "/undo", Map.of()).body("day", equalTo(0));
        assertThat(town.gold()).isEqualTo(10);
    }

    @Test
    void aPlainCampaignHasTheDmsActivitiesAndFreeTextOneAfterTheOther() {
        var town = Town.under("standard").rich("10 gp");
        var prize = Map.of("text", "Good work.", "coins", "7 gp", "item", "+1 dagger", "quantity", 2);
        String key = town.post(
                        town.dm(),
                        "/activities",
                        Map.of("name", "Smithing", "time", "4 days", "cost", "2 gp", "success", prize))
                .extract()
                .path("key");
        town.get(town.player(), "/characters/" + town.mira() + "/menu").body("activities.key", contains(key, "other"));
        long smithing = town.submit(Map.of("character", town.mira(), "activity", key));
        long secret =
                town.submit(Map.of("character", town.mira(), "activity", "other", "name", "Rob the inn", "time", 3));
        town.post(
                        town.dm(),
                        "/requests/approve",
                        Map.of("requests", List.of(Map.of("id", smithing), Map.of("id", secret))))
                .body("inbox", empty());

        var other = town.group().join();
        town.get(other, "")
                .body("timeline.lanes[0].summary", containsString("8 January"))
                .body(not(containsString("Rob")));
        town.get(other, "/requests/" + secret).statusCode(404);
        town.get(town.dm(), "/preview?days=5").body("characters[0].items.finishes", contains(true, false));

        town.advance(5);
        assertThat(town.request(secret).getInt("daysDone")).isEqualTo(1);
        assertThat(town.gold()).isEqualTo(10 - 2 - 5 + 7);
        town.dm().api().get(town.group().api("/inventories/ledger")).then().body(containsString("Dagger +1"));
    }

    @Test
    void racesAndRepeatsHaveOneOutcome() {
        var town = Town.under("revised").rich("500 gp");
        assertThat(Race.of(
                        3,
                        runner -> town.post(town.player(), "/requests", town.training(THIEVES_TOOLS))
                                .extract()
                                .statusCode()))
                .containsExactlyInAnyOrder(200, 409, 409);
        long id = town.agenda().getLong("open[0].id");

        var statuses = Race.of(
                2,
                runner -> (runner == 0
                                ? town.command(town.dm(), id, "approve")
                                : town.command(town.player(), id, "withdraw"))
                        .extract()
                        .statusCode());
        assertThat(statuses).containsExactlyInAnyOrder(200, 409);
        boolean approved = statuses.get(0) == 200;
        assertThat(town.request(id).getString("status")).isEqualTo(approved ? "approved" : "withdrawn");
        assertThat(town.agenda().getLong("reservedCopper") > 0).isEqualTo(approved);

        Race.of(
                3,
                runner -> town.dm()
                        .api()
                        .header("Idempotency-Key", "one-advance")
                        .body(Map.of("days", 2))
                        .post(town.group().api("/downtime/advance"))
                        .statusCode());
        town.get(town.dm(), "").body("day", equalTo(2));
    }

    @Test
    void anOperationNeedsToolsAndConsentAndOnlyTheDmTakesItBack() {
        var town = Town.under("acless").rich("30 gp");
        var other = town.group().join();
        long bram = Sheets.add(town.group(), other, "Bram");
        town.disable(bram, "left-foot");
        var request = new HashMap<String, Object>(Map.of(
                "character",
                town.mira(),
                "activity",
                "surgery",
                "patient",
                bram,
                "part",
                "Left foot",
                "surgeon",
                town.mira()));
        town.post(town.player(), "/requests", request).statusCode(400).body("detail", containsString("surgery tools"));

        request.remove("surgeon");
        request.putAll(Map.of("source", "Sawbones", "bonus", "+30"));
        long id = town.approved(request);
        town.command(town.player(), id, "begin").statusCode(409);
        town.command(town.player(), id, "agree").statusCode(409);
        town.command(other, id, "agree").body("status", equalTo("approved"));
        town.ownDice(bram);
        long scene = town.command(other, id, "begin").extract().jsonPath().getLong("operation.id");
        other.htmx()
                .post(town.group().page("/history/" + scene + "/take-back"))
                .then()
                .statusCode(403);

        town.dm()
                .htmx()
                .post(town.group().page("/history/" + scene + "/take-back"))
                .then()
                .statusCode(204);
        assertThat(town.request(id).getList("actions")).contains("begin");
        assertThat(town.gold()).isEqualTo(30);

        var waiting = town.command(other, id, "begin").extract().jsonPath().setRootPath("operation");
        Sheets.change(town.dm(), bram, "set", 0);
        town.dm()
                .htmx()
                .post(town.group().page("/history/" + waiting.getLong("id") + "/finish"))
                .then()
                .statusCode(204);
        assertThat(town.request(id).getString("headline")).contains("interrupted", "Bram needs at least 1 hit point");
    }

    @Test
    void theForecastCallsAnswerAsTheyAreFixed() {
        var group = Group.create("all");
        BiFunction<String, Map<String, ?>, JsonPath> forecast = (kind, body) -> group.dm()
                .api()
                .body(body)
                .post(group.api("/forecasts/" + kind))
                .jsonPath();

        assertThat(forecast.apply("training", Map.of("kind", "language", "intModifier", 1, "checkBonus", 1))
                        .getMap(""))
                .containsOnlyKeys("firstCourseChance", "meanWorkweeks", "meanGold");
        assertThat(forecast.apply("spell-learning", Map.of("spellLevel", 3, "checkBonus", 4))
                        .getDouble("successChance"))
                .isBetween(0.7233, 0.7433);
        var frail = Map.of(
                "checkBonus", 5, "advantage", false, "anesthesia", true, "patientSave", 2, "patientHitPoints", 5);
        assertThat(forecast.apply("surgery", frail).getMap(""))
                .containsOnlyKeys("successChance", "meanChecks", "meanDamage");
        assertThat(forecast.apply("training", Map.of("kind", "juggling", "intModifier", 0, "checkBonus", 0))
                        .getString("detail"))
                .contains("heavy-armor");
    }
}
