package tablewright.characters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.specification.RequestSpecification;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.testing.Group;
import tablewright.testing.Html;
import tablewright.testing.Person;

@QuarkusTest
class CharacterPagesTest {
    private Group group;
    private Person player;

    @BeforeEach
    void seatAPlayer() {
        group = Group.create();
        player = group.join();
    }

    @Test
    void aPlayerWithoutACharacterIsToldWhatToDoAndClaimsOne() {
        assertThat(page(player, "")).contains("You have no character yet. Build one");
        long id = Sheets.add(group, group.dm(), "Mira");
        assertThat(page(player, "")).contains("Claim one below", "Claim Mira");

        player.page().post(group.page("/characters/" + id + "/claim")).then().statusCode(303);

        assertThat(page(player, "")).doesNotContain("You have no character");
        assertThat(page(player, "/characters/" + id)).contains("16 Chain Mail + 2 shield");
    }

    @Test
    void anotherPlayersSheetIsClosed() {
        long id = Sheets.add(group, group.join(), "Mira");
        var sheet = group.page("/characters/" + id);

        for (var path : List.of("", "/status", "/edit")) {
            player.page().get(sheet + path).then().statusCode(403);
        }
        player.page()
                .formParams("kind", "damage", "amount", "1")
                .post(sheet + "/hit-points")
                .then()
                .statusCode(403);
        form("Mine").formParam("version", 0).post(sheet + "/edit").then().statusCode(403);
        player.page()
                .formParam("status", "deleted")
                .post(sheet + "/muster")
                .then()
                .statusCode(403);
        player.page().post(sheet + "/claim").then().statusCode(409);
        Person.create().page().get(group.page("/characters")).then().statusCode(404);
    }

    @Test
    void theFormTakesAsManyAttacksAsTheLimitAndNoMore() {
        daggers(20)
                .post(group.page("/characters/new"))
                .then()
                .statusCode(400)
                .body(containsString("at most 19 attacks"));
        var sheet = daggers(19).post(group.page("/characters/new")).header("HX-Redirect");

        Sheets.read(player, Long.parseLong(Html.find(sheet, "(\\d+)$")))
                .body("carriedPounds", is(19), "attacks.name", hasItem("Dagger +1"));
    }

    @Test
    void aStaleFormIsRefused() {
        var edit = group.page("/characters/" + Sheets.add(group, player, "Mira") + "/edit");
        form("First").formParam("version", 0).post(edit);

        form("Second")
                .formParam("version", 0)
                .post(edit)
                .then()
                .statusCode(409)
                .body(containsString("Someone else saved First"));
    }

    private RequestSpecification daggers(int count) {
        var form = form("Knives");
        for (int i = 1; i <= count; i++) {
            form.formParam("attack.weapon", "dagger").formParam("attack.magic", i == count ? "+1" : "");
            for (var field :
                    "name kind range toHit damage damageType extraDamage extraDamageType note".split(" ", -1)) {
                form.formParam("attack." + field, "");
            }
        }
        for (var skill : Skill.values()) {
            form.formParams("skills", skill.key(), "expertise", skill.key(), "skillBonuses." + skill.key(), "");
        }
        return form;
    }

    private RequestSpecification form(String name) {
        var form = player.htmx().formParams("name", name, "level", 1, "maxHitPoints", 9);
        Stream.of(Ability.values()).forEach(ability -> form.formParam("abilities." + ability.key(), 10));
        return form;
    }

    private String page(Person viewer, String path) {
        return viewer.page()
                .get(group.page(path))
                .then()
                .statusCode(200)
                .extract()
                .asString();
    }
}
