package tablewright.characters.party;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.hibernate.SessionFactory;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.Group;
import tablewright.testing.Person;

@QuarkusTest
class PartyTest {
    @Inject
    SessionFactory sessions;

    private final Group group = Group.create();
    private final Person dm = group.dm();
    private final Person pat = group.join();
    private final long mira = Sheets.add(group, pat, "Mira");

    private ValidatableResponse get(Person reader, String path) {
        return reader.api().get(group.api(path)).then();
    }

    private ValidatableResponse post(Person actor, String path, Map<String, ?> body) {
        return actor.api().body(body).post(group.api(path)).then();
    }

    private ValidatableResponse setStatus(Person actor, String status) {
        return actor.api()
                .body(Map.of("status", status))
                .put(group.api("/characters/" + mira + "/status"))
                .then();
    }

    private ValidatableResponse override(Person editor, int version, String key, String value) {
        return post(
                editor, "/characters/" + mira + "/overrides", Map.of("version", version, "key", key, "value", value));
    }

    private void play(String preset) {
        dm.api()
                .body(Map.of("preset", preset))
                .patch(group.api("/rules"))
                .then()
                .statusCode(200);
    }

    @Test
    void xpIsSharedAndEarnsALevelAndSoDoesAnAward() {
        Sheets.add(group, dm, "Odo");
        post(pat, "/characters/awards", Map.of("xp", 100)).statusCode(403);

        post(dm, "/characters/awards", Map.of("kind", "shared", "xp", "5,401 XP"))
                .body("lines.text", hasItem("Mira gains 2,700 XP, and has 3,600: enough for level 4."));
        int award = post(dm, "/characters/awards", Map.of("kind", "level", "characters", List.of(mira)))
                .extract()
                .path("id");

        assertThat(pat.page().get(group.page("/characters/" + mira)).asString()).contains("Level 5 is earned");
        post(dm, "/history/" + award + "/take-back", Map.of()).statusCode(200);
        get(pat, "/characters/" + mira + "/sheet").body("earnedLevel", is(4));
    }

    @Test
    void aRetiredOrDeletedCharacterComesBackWithAllThatItHad() {
        Sheets.change(pat, mira, "damage", 7);
        var before = Sheets.read(pat, mira).extract().asString();
        setStatus(pat, "retired").statusCode(403);

        setStatus(dm, "retired").statusCode(204);
        get(dm, "/characters").body("", empty());
        assertThat(pat.page().get(group.page("/characters/" + mira)).asString())
                .contains("Mira is retired", "Longsword");
        Sheets.change(pat, mira, "damage", 1).statusCode(409);

        setStatus(dm, "deleted").statusCode(204);
        Sheets.read(pat, mira).statusCode(404);
        get(pat, "/characters/absent").body("", empty());
        get(dm, "/characters/absent").body("status", contains("deleted"));
        assertThat(dm.page().get(group.page("/inventories")).asString()).doesNotContain("Mira");

        setStatus(dm, "active").statusCode(204);
        assertThat(Sheets.read(pat, mira).extract().asString()).isEqualTo(before);
    }

    @Test
    void anOverrideShowsItsReasonsCountsAndNeverOverwritesAnotherEdit() {
        override(pat, 0, "speed", "45 ft.")
                .body("numbers.find { it.key == 'speed' }.explanation", containsString("+ 15 set by hand"));
        override(dm, 0, "ac", "21").statusCode(409).body("detail", containsString("Someone else saved Mira"));
        override(dm, 1, "score-str", "31").statusCode(400);
        override(dm, 1, "luck", "3").statusCode(400);
        override(dm, 1, "score-str", "20").statusCode(200);

        Sheets.read(pat, mira).body("speed", is(45), "attacks[0].toHit", is(7));
        override(pat, 2, "speed", "").body("overrides", is(Map.of("score-str", 20)));
        get(pat, "/history").body("[0].lines.text", contains("Speed: 45 ft. → 30 ft."));
    }

    @Test
    void aCounterIsSpentAndSetWithinWhatItHolds() {
        BiFunction<String, Integer, ValidatableResponse> count = (kind, amount) -> pat.api()
                .body(Map.of("kind", kind, "name", "hit-dice-d10", "amount", amount))
                .post("/api/characters/" + mira + "/hit-points")
                .then();

        count.apply("spend", 2).statusCode(200);
        count.apply("spend", 2).statusCode(400).body("detail", containsString("Mira has 1 left"));
        count.apply("count", 4).statusCode(400);

        get(dm, "/characters/glance").body("[0].counters.left", contains(1), "[0].passives.value", hasItem("11"));
    }

    @Test
    void aChangeOfRulesIsShownFirstAndChangingBackRestoresEverything() {
        Sheets.change(pat, mira, "damage", 1);
        var before = Sheets.read(pat, mira).extract().asString();
        post(pat, "/rules/preview", Map.of("preset", "all")).statusCode(403);

        post(dm, "/rules/preview", Map.of("preset", "all"))
                .body("[0].changes.find { it.label == 'AC' }.before", is("18"))
                .body("[0].changes.find { it.label == 'DR' }.after", is("6"))
                .body("[0].owed", not(empty()));
        assertThat(Sheets.read(pat, mira).extract().asString()).isEqualTo(before);

        play("all");
        assertThat(pat.page().get(group.page("/characters/" + mira)).asString()).contains("Choices to make");
        play("standard");
        assertThat(Sheets.read(pat, mira).extract().asString()).isEqualTo(before);
    }

    @Test
    void thePartyPageTakesAsManyQueriesForFiveAsForOne() {
        long forOne = queriesForThePartyPage();
        IntStream.range(0, 4).forEach(i -> Sheets.add(group, dm, "Hero " + i));

        assertThat(queriesForThePartyPage()).isEqualTo(forOne);
    }

    private long queriesForThePartyPage() {
        var statistics = sessions.getStatistics();
        statistics.setStatisticsEnabled(true);
        // The server's own background queries are counted too, so the least of a few is taken.
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 3; i++) {
            statistics.clear();
            dm.page().get(group.page("/characters")).then().statusCode(200);
            least = Math.min(least, statistics.getPrepareStatementCount());
        }
        statistics.setStatisticsEnabled(false);
        return least;
    }
}
