package tablewright.characters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.testing.Group;
import tablewright.testing.Person;

/** Effects, XP and the house rules' picks, between fights. */
@QuarkusTest
class LastingEffectsTest {
    private final Group group = Group.create("revised");
    private final Person player = group.join();
    private final long mira = Sheets.add(group, player, "Mira");

    private ValidatableResponse change(Person actor, String kind, String effect) {
        return actor.api()
                .body(Map.of("kind", kind, "effect", effect))
                .post("/api/characters/" + mira + "/hit-points")
                .then();
    }

    private void play(String preset) {
        group.dm()
                .api()
                .body(Map.of("preset", preset))
                .patch(group.api("/rules"))
                .then()
                .statusCode(200);
    }

    @Test
    void theDmAddsAndEndsEffectsAndThePlayerSeesThem() {
        change(player, "add-effect", "poisoned").statusCode(403);
        change(group.dm(), "add-effect", "Poisoned").body("effects", contains("Poisoned"));
        change(group.dm(), "add-effect", "prone").statusCode(400).body("detail", containsString("Use one of"));

        assertThat(player.page().get(group.page("/characters/" + mira)).asString())
                .contains(">Poisoned<");
        change(player, "lift-effect", "Poisoned").statusCode(403);
        change(group.dm(), "lift-effect", "poisoned").body("effects", empty());
    }

    @Test
    void theFourthLevelOfExhaustionHalvesTheMaximumAndLevelsEndOneAtATime() {
        play("standard");
        for (int level = 1; level <= 4; level++) {
            change(group.dm(), "add-effect", "exhaustion").body("exhaustion", is(level));
        }
        Sheets.read(player, mira).body("hitPoints", is(15), "maxHitPoints", is(15));

        change(group.dm(), "lift-effect", "Exhaustion 4").body("maxHitPoints", is(30), "exhaustion", is(3));
    }

    @Test
    void onlyTheDmSetsXp() {
        Sheets.change(player, mira, "experience", 900).statusCode(403);
        Sheets.change(group.dm(), mira, "experience", "2,700").body("experience", is(2700));
    }

    @Test
    void aPickChangesTheSheetAndOutlastsItsRule() {
        var sheet = Sheets.fighter("Mira");
        sheet.put("picks", Map.of("focus", "Combat"));
        Sheets.replace(player, mira, 0, sheet).body("attacks[0].toHit", is(6));
        assertThat(player.page()
                        .get(group.page("/characters/" + mira + "/edit"))
                        .asString())
                .contains("name=\"picks.focus\"", "<option value=\"combat\" selected>");

        play("standard");
        Map<String, Object> paper = Sheets.read(player, mira).extract().path("paper");
        paper.put("race", "Dwarf");
        Sheets.replace(player, mira, 1, paper).body("attacks[0].toHit", is(5), "paper.picks.focus", is("combat"));

        play("revised");
        sheet.put("picks", Map.of("focus", "cooking"));
        Sheets.replace(player, mira, 2, sheet).statusCode(400).body("detail", containsString("Focus must be one of"));
    }
}
