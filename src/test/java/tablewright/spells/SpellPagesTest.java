package tablewright.spells;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.bestiary.BrowserForm;
import tablewright.testing.Group;
import tablewright.testing.Person;

@QuarkusTest
class SpellPagesTest {
    private static ValidatableResponse get(Group group, Person reader, String rest) {
        return reader.api().get(group.api("/spells" + rest)).then();
    }

    private static ValidatableResponse write(Group group, Map<String, Object> entry) {
        return group.dm()
                .api()
                .body(Map.of("copyOf", "fireball", "entry", entry))
                .post(group.api("/spells"))
                .then();
    }

    @Test
    void aSpellIsShownAsItWorksInTheCampaign() {
        var plain = Group.create();
        var revised = Group.create("revised");
        get(plain, plain.join(), "/Fireball")
                .body("key", equalTo("fireball"), "level", equalTo(3), "automated", equalTo(true))
                .body("mechanics", containsString("8d6 fire"));
        get(plain, plain.dm(), "/wish").body("automated", equalTo(false));
        get(plain, plain.dm(), "/light").body("level", equalTo(0), "changes", hasSize(0));
        get(revised, revised.dm(), "/light").body("level", equalTo(1), "changes", hasSize(1));
        get(plain, plain.dm(), "/frostball").statusCode(404);
        get(plain, revised.dm(), "/light").statusCode(404);
        assertThat(revised.dm().page().get(revised.page("/spells/light")).asString())
                .contains("<mark>8 hours</mark>", "Plain 5e: 1 hour");
    }

    @Test
    void theListIsFilteredAsPeopleTypeIt() {
        var group = Group.create();
        get(group, group.dm(), "?q= HUNTERS  mark").body("key", contains("hunters-mark"));
        get(group, group.dm(), "?class=Paladin&level=3rd&school=Evocation").body("key", contains("daylight"));
        get(group, group.dm(), "?q=thunder&level=2").body("key", contains("shatter"));
        get(group, group.dm(), "?only=rituals").body("", hasSize(29));
        get(group, group.dm(), "?level=10").statusCode(400).body("detail", containsString("from 0 to 9"));
        assertThat(group.dm().page().get(group.page("/spells/cards")).asString().split("class=\"spell-card "))
                .hasSize(1 + 323);
    }

    @Test
    void aCopyThroughTheFormIsTheSameSpell() {
        var group = Group.create();
        for (var key : List.of("contagion", "spirit-guardians", "conjure-fey", "revivify", "shield", "wish")) {
            var copy = BrowserForm.at(group, "/spells/new?copy=" + key).save();
            Map<String, Object> entry =
                    get(group, group.dm(), "/" + key + "/entry").extract().path("entry");
            entry.put("name", entry.get("name") + " (copy)");
            get(group, group.dm(), "/" + copy + "/entry").body("entry", equalTo(entry));
        }
    }

    @Test
    void aSpellOnNoListIsTheDmsSecretAndStaysWhileACreatureHasIt() {
        var group = Group.create();
        var player = group.join();
        String key = write(group, Map.of("name", "Gloomball", "classes", List.of()))
                .extract()
                .path("key");
        get(group, group.dm(), "?q=gloom").body("key", contains(key));
        get(group, player, "?q=gloom").body("", hasSize(0));

        var casting = Map.of("ability", "cha", "innate", List.of(Map.of("spell", "gloomball", "perDay", 2)));
        String ogre = group.dm()
                .api()
                .body(Map.of("copyOf", "ogre", "entry", Map.of("name", "Gloom Ogre", "spellcasting", casting)))
                .post(group.api("/creatures"))
                .path("key");
        assertThat(group.dm().page().get(group.page("/creatures/" + ogre)).asString())
                .contains("2/day each", ">Gloomball</a>");
        group.dm()
                .api()
                .delete(group.api("/spells/" + key))
                .then()
                .statusCode(409)
                .body("detail", containsString("Gloom Ogre"));
        group.dm().api().delete(group.api("/creatures/" + ogre)).then().statusCode(204);
        group.dm().api().delete(group.api("/spells/" + key)).then().statusCode(204);
    }

    @Test
    void badSpellsAndStaleEditsAreRefusedWithTheirCause() {
        var group = Group.create();
        write(group, Map.of("level", 12)).statusCode(400).body("detail", containsString("0 to 9"));
        write(group, Map.of("duration", "a while")).statusCode(400).body("detail", containsString("not a duration"));
        write(group, Map.of("classes", List.of("pirate"))).statusCode(400).body("detail", containsString("wizard"));
        String key = write(group, Map.of("name", "Frostball")).extract().path("key");
        var first = BrowserForm.at(group, "/spells/" + key + "/edit");
        var second = BrowserForm.at(group, "/spells/" + key + "/edit");
        first.type("level", "4th").save();
        assertThat(second.type("level", "5").post().statusCode()).isEqualTo(409);
        get(group, group.dm(), "/" + key).body("level", equalTo(4));
    }
}
