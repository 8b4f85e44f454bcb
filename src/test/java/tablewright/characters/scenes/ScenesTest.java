package tablewright.characters.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Campaigns;
import tablewright.characters.Sheets;
import tablewright.characters.api.Scenes;
import tablewright.characters.history.QuestionsBadge;
import tablewright.testing.Group;
import tablewright.testing.Person;

@QuarkusTest
class ScenesTest {
    @Inject
    Scenes scenes;

    @Inject
    Nap nap;

    @Inject
    Campaigns campaigns;

    @Inject
    Calendar calendar;

    @Inject
    QuestionsBadge badge;

    private final Group group = Group.create();
    private final Person pat = group.join();
    private final long mira = Sheets.add(group, pat, "Mira");

    private ValidatableResponse post(Person actor, String path, Map<String, ?> body) {
        return actor.api().body(body).post(group.api(path)).then();
    }

    private ValidatableResponse answer(Person actor, long scene, String question, String choice) {
        return post(actor, "/history/" + scene + "/answers", Map.of("question", question, "choice", choice));
    }

    private ValidatableResponse takeBack(Person actor, long entry) {
        return post(actor, "/history/" + entry + "/take-back", Map.of());
    }

    private long latest() {
        return group.dm().api().get(group.api("/history")).jsonPath().getLong("[0].id");
    }

    private void useRealDice() {
        pat.api()
                .body(Map.of("real", true))
                .put(group.api("/characters/" + mira + "/dice"))
                .then()
                .statusCode(204);
    }

    private long startNap(String name, Long... cast) {
        return scenes.start(campaigns.dmOf(group.dm(), group.id()), nap, new Nap.Plan(name, 60), "Nap", List.of(cast));
    }

    @Test
    @ActivateRequestContext
    void aSceneWaitsForEachPlayerChangesNothingUntilItEndsAndIsTakenBackWhole() {
        long odo = Sheets.add(group, group.dm(), "Odo");
        useRealDice();
        Sheets.change(pat, mira, "damage", 10);
        long before = calendar.today(group.id()).now().minutes();
        long scene = startNap("the inn", mira, odo);

        answer(pat, scene, odo + ":nap:1", "yes").statusCode(403);
        answer(pat, scene, mira + ":nap:1", "yes").body("questions.dice.sides", contains(4));
        answer(pat, scene, mira + ":nap:1", "no").statusCode(409);
        answer(pat, scene, mira + ":healing:1", "5").statusCode(400);
        answer(pat, scene, mira + ":healing:1", "3").body("state", is("waiting"), "awaited", contains("Odo"));
        Sheets.read(pat, mira).body("hitPoints", is(20));
        Sheets.change(pat, mira, "damage", 5);
        answer(group.dm(), scene, odo + ":nap:1", "no").body("state", is("done"));

        Sheets.read(pat, mira).body("hitPoints", is(18), "effects", contains("Rested"));
        assertThat(calendar.today(group.id()).now().minutes()).isEqualTo(before + 60);
        takeBack(pat, scene).statusCode(403);
        takeBack(group.dm(), scene).body("state", is("taken-back"));
        Sheets.read(pat, mira).body("hitPoints", is(15), "effects", empty());
        assertThat(calendar.today(group.id()).now().minutes()).isEqualTo(before);
        assertThat(nap.ledger()).containsSubsequence("paid for the inn", "refunded the inn");
    }

    @Test
    @ActivateRequestContext
    void anEffectRunsOutByTheClockAndComesBackWithTheTime() {
        post(group.dm(), "/history/" + startNap("a barn", mira) + "/finish", Map.of())
                .body("state", is("done"));

        calendar.advance(group.id(), 29, Calendar.Spent.ADVENTURING);
        assertThat(pat.page().get(group.page("/characters/" + mira)).asString()).contains("Rested · 1 minute");
        var move = calendar.advance(group.id(), 1, Calendar.Spent.ADVENTURING);
        Sheets.read(pat, mira).body("effects", empty());
        pat.api().get(group.api("/history")).then().body("[0].lines.text", contains("Mira: Rested runs out."));

        calendar.takeBack(move);
        Sheets.read(pat, mira).body("effects", contains("Rested"));
    }

    @Test
    void aChangeIsTakenBackOnlyAfterTheLaterOnesThatDependOnIt() {
        Sheets.change(pat, mira, "damage", 10);
        long blow = latest();
        Sheets.change(group.dm(), mira, "heal", 4);
        long healing = latest();
        Sheets.change(group.dm(), mira, "experience", 900);

        takeBack(pat, blow).statusCode(409).body("detail", containsString("“Healing” has changed Mira since"));
        takeBack(pat, healing).statusCode(403);
        takeBack(group.join(), blow).statusCode(404);
        takeBack(group.dm(), healing).statusCode(200);
        takeBack(pat, blow).statusCode(200);

        Sheets.read(pat, mira).body("hitPoints", is(30), "experience", is(900));
    }

    @Test
    @ActivateRequestContext
    void theDmAsksForACheckAndThePlayerTypesTheDice() {
        useRealDice();
        long call = post(group.dm(), "/characters/rolls", Map.of("what", "Athletics", "dc", "DC 15", "ask", true))
                .extract()
                .jsonPath()
                .getLong("id");

        assertThat(badge.count(campaigns.memberOf(pat, group.id()))).isOne();
        String dice = answer(pat, call, mira + ":called-roll:1", "advantage")
                .extract()
                .path("questions[0].id");

        answer(pat, call, dice, "4 10")
                .body("lines.text", hasItem(containsString("10 + 5 Athletics = 15")))
                .body("lines.text", hasItem("Mira succeeds: 15 against DC 15."));
    }

    @Test
    void aSecretRollLeavesAPlayersPagesAndCallsAsTheyWere() {
        Supplier<List<String>> seen = () -> List.of(
                pat.htmx().get(group.page("/characters/" + mira + "/status")).asString(),
                pat.htmx().get(group.page("/characters/status")).asString(),
                pat.api().get(group.api("/history")).asString());
        var before = seen.get();

        post(group.dm(), "/characters/rolls", Map.of("what", "wis-save", "secret", true))
                .body("secret", is(true), "lines.text", contains(containsString("Mira, Wisdom save")));

        assertThat(seen.get()).isEqualTo(before);
        pat.api().get(group.api("/history/" + latest())).then().statusCode(404);
    }

    @Test
    void aPlayerRollsOnlyTheirOwnCharacterAndOnlyWhatTheRulesHave() {
        long odo = Sheets.add(group, group.dm(), "Odo");

        post(pat, "/characters/rolls", Map.of("what", "stealth", "characters", List.of(odo)))
                .statusCode(403);
        post(pat, "/characters/rolls", Map.of("what", "stealth")).statusCode(403);
        post(pat, "/characters/rolls", Map.of("what", "stealth", "characters", List.of(mira), "secret", true))
                .statusCode(403);
        post(pat, "/characters/rolls", Map.of("what", "brawn", "characters", List.of(mira)))
                .statusCode(400);
        post(pat, "/characters/rolls", Map.of("what", "death", "characters", List.of(mira)))
                .body("detail", is("Mira is not dying."));
    }
}
