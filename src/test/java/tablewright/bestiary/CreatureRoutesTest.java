package tablewright.bestiary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.testing.Group;

@QuarkusTest
class CreatureRoutesTest {

    @Test
    void aCreatureAsJson() {
        var group = Group.create();
        group.dm()
                .api()
                .get(group.api("/creatures/hobgoblin"))
                .then()
                .body("key", equalTo("hobgoblin"))
                .body("name", equalTo("Hobgoblin"))
                .body("challenge", equalTo("1/2"))
                .body("armorClass", equalTo(18))
                .body("hitPoints", equalTo(11))
                .body("abilities", equalTo(Map.of("str", 13, "dex", 12, "con", 12, "int", 10, "wis", 10, "cha", 9)))
                .body("attacks.name", contains("Longsword", "Longbow"))
                .body("attacks[0].toHit", equalTo(3))
                .body("attacks[0].damage", contains(Map.of("dice", "1d8+1", "type", "slashing")));
    }

    @ParameterizedTest
    @CsvSource({"standard, 17, 0", "speed, 10, 7", "revised, 18, 7"})
    void theVeteransDefenseFollowsTheCampaignsRules(String preset, int toBeat, int reduction) {
        var group = Group.create(preset);
        group.dm()
                .api()
                .get(group.api("/creatures/veteran"))
                .then()
                .body("armorClass", equalTo(toBeat))
                .body("damageReduction", equalTo(reduction))
                .body("multiattack", containsString("2 × Longsword"));
    }

    @Test
    void theDragonsFiguresUnderRevisedHaveTheirOriginalsAndReasons() {
        var group = Group.create("revised");

        // 256 listed, less 133 from Constitution, plus its Strength modifier of 8. It is proficient in every save.
        group.dm()
                .api()
                .get(group.api("/creatures/adult-red-dragon"))
                .then()
                .body("hitPoints", equalTo(131))
                .body("saves.str", equalTo(14));
        assertThat(group.dm()
                        .page()
                        .get(group.page("/creatures/adult-red-dragon"))
                        .asString())
                .contains(">131<", "plain 5e: 256 (19d12+133)", "STR +14", "Plain 5e original");
    }

    @Test
    void theSearchCallTakesAQueryAndALimit() {
        var group = Group.create();
        var dm = group.dm();
        dm.api().get(group.api("/creatures?q=wolf&limit=2")).then().body("key", contains("wolf", "dire-wolf"));
        dm.api().get(group.api("/creatures?limit=many")).then().statusCode(400).body("detail", containsString("limit"));
        dm.api().get(group.api("/creatures?q=" + "a".repeat(201))).then().statusCode(400);
        dm.api()
                .get(group.api("/creatures/beholder"))
                .then()
                .statusCode(404)
                .body("detail", containsString("beholder"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            type=ooze&minChallenge=1&maxChallenge=2         | gelatinous-cube, ochre-jelly
            type=Oozes&minChallenge=2&maxChallenge=0.5&sort=challenge | gray-ooze, gelatinous-cube, ochre-jelly
            type=ooze&size=MEDIUM                           | gray-ooze
            type=ooze&offset=1&limit=2                      | gelatinous-cube, gray-ooze
            type=beast&q=quippers&size=medium               | swarm-of-quippers
            minChallenge=30&source=built-in                 | tarrasque
            """)
    void filtersNarrowTheSearch(String query, String keys) {
        var group = Group.create();

        group.dm().api().get(group.api("/creatures?" + query)).then().body("key", contains(keys.split(", ")));
    }

    @ParameterizedTest
    @CsvSource({"type=robot, aberration", "size=big, gargantuan", "minChallenge=easy, lowest challenge"})
    void anUnknownFilterIsRefused(String query, String hint) {
        var group = Group.create();

        group.dm()
                .api()
                .get(group.api("/creatures?" + query))
                .then()
                .statusCode(400)
                .body("detail", containsString(hint));
    }

    @Test
    void theFragmentShowsAFormAndSurvivesAMissingCreature() {
        var group = Group.create();
        var dm = group.dm();

        assertThat(dm.htmx()
                        .get(group.page("/creatures/werewolf/stat-block?form=wolf"))
                        .asString())
                .contains("Werewolf, Wolf Form", "40 ft.")
                .doesNotContain("<html", "Spear");
        dm.htmx()
                .get(group.page("/creatures/gone/stat-block"))
                .then()
                .statusCode(200)
                .body(containsString("no longer"));
    }

    @Test
    @Tag("engine-only")
    void everyStatBlockRenders() {
        var group = Group.create("all");
        List<String> keys = group.dm().api().get(group.api("/creatures")).path("key");
        assertThat(keys)
                .hasSize(328)
                .allSatisfy(key -> assertThat(group.dm()
                                .page()
                                .get(group.page("/creatures/" + key))
                                .asString())
                        .contains("Accuracy Check", "Creative Commons")
                        .doesNotContain("null"));
    }
}
