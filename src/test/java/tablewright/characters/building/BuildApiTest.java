package tablewright.characters.building;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.characters.Belongings;
import tablewright.rules.RuleBook;
import tablewright.rules.build.Built;
import tablewright.rules.build.content.Talent;
import tablewright.testing.Group;
import tablewright.testing.Person;

@QuarkusTest
class BuildApiTest {
    private static final Map<String, Integer> SCORES =
            Map.of("str", 15, "dex", 10, "con", 14, "int", 13, "wis", 8, "cha", 16);

    private final Group group = Group.create("standard");

    private ValidatableResponse build(Person who, String race, List<Map<String, Object>> classes) {
        return who.api()
                .body(Map.of("name", "Ser Aldous", "race", race, "classes", classes, "abilities", SCORES))
                .post(group.api("/characters"))
                .then();
    }

    private static Map<String, Object> of(String classKey, int level) {
        return Map.of("class", classKey, "level", level);
    }

    private static String path(ValidatableResponse made) {
        return "/api/characters/" + made.statusCode(200).extract().jsonPath().getLong("id");
    }

    @Test
    void aBuiltCharacterHasTheScoresGivenFixedHitPointsAndNothingCarried() {
        var classes = List.of(
                Map.<String, Object>of("class", "paladin", "subclass", "devotion", "level", 3), of("Wizard", 3));

        group.dm()
                .api()
                .get(path(build(group.dm(), "hill-dwarf", classes)))
                .then()
                .body("name", equalTo("Ser Aldous"))
                .body("level", equalTo(6))
                .body("classes.class", contains("paladin", "wizard"))
                .body("classes.subclass", contains("devotion", "evocation"))
                .body("abilities", equalTo(SCORES))
                .body("maxHitPoints", equalTo(10 + 2 * 6 + 3 * 4 + 6 * 2 + 6))
                .body("spellSlots", contains(4, 3))
                .body("coins.gp", equalTo(0))
                .body("carriedPounds", equalTo(0))
                .body("owedChoices", empty());
    }

    @Test
    void badOrdersNameTheCause() {
        build(group.dm(), "gnoll", List.of(of("bard", 1))).statusCode(400).body("detail", containsString("half-orc"));
        build(group.dm(), "elf", List.of()).statusCode(400).body("detail", containsString("at least one class"));
        build(group.dm(), "elf", List.of(of("bard", 15), of("rogue", 6)))
                .statusCode(400)
                .body("detail", containsString("20"));
        build(group.dm(), "elf", List.of(Map.of("class", "bard", "subclass", "thief", "level", 3)))
                .statusCode(400)
                .body("detail", equalTo("Thief is no subclass of Bard."));
        build(Person.create(), "elf", List.of(of("bard", 1))).statusCode(404);
    }

    @Test
    void onlyTheDmCanBreakARuleOrGiveALevelThatIsNotEarned() {
        var player = group.join();
        build(player, "elf", List.of(of("bard", 1), of("druid", 1)))
                .statusCode(400)
                .body("detail", containsString("Druid needs Wisdom 13"));
        String bard = path(build(player, "elf", List.of(of("bard", 2)))) + "/build";

        player.api()
                .body(Map.of("version", 0))
                .post(bard + "/level-up")
                .then()
                .statusCode(403)
                .body("detail", containsString("900 XP"));
        player.api()
                .body(Map.of("version", 0))
                .post(bard + "/level-down")
                .then()
                .statusCode(200);
        var druid = Map.of("version", 1, "class", "druid", "allow", List.of("multiclass=druid"));
        player.api().body(druid).post(bard + "/level-up").then().statusCode(403);
        player.api().body(Map.of("version", 1)).post(bard + "/level-up").then().statusCode(200);
        group.dm().api().body(druid).post(bard + "/level-up").then().statusCode(409);
        group.dm()
                .api()
                .body(Map.of("version", 2, "class", "druid", "allow", List.of("multiclass=druid")))
                .post(bard + "/level-up")
                .then()
                .statusCode(200)
                .body("breaches.allowed", contains(true));
        group.join().api().get(bard).then().statusCode(403);
    }

    @Test
    void startingGearIsWornAndHeldForEveryClass() {
        for (var ofClass : Built.library(RuleBook.preset("standard").choices()).all(Talent.Kind.CLASS)) {
            var order = Map.of(
                    "name", "Pat", "race", "human", "classes", List.of(of(ofClass.key(), 2)), "startingGear", true);
            var made = group.dm()
                    .api()
                    .body(order)
                    .post(group.api("/characters"))
                    .then()
                    .statusCode(200)
                    .extract()
                    .jsonPath();

            assertThat(made.getInt("coins.gp")).isEqualTo(15);
            assertThat(made.getList("attacks")).hasSizeGreaterThan(1);
            if (ofClass.key().equals("fighter"))
                assertThat(made.getString("defenses[0].value")).isEqualTo("19");
        }
    }

    @Test
    void homebrewIsOfferedCountedAndKeptWhileACharacterHasIt() {
        var part = Map.of("name", "Rune Strike", "level", 3, "text", "DC $(8 + PB + Con).", "uses", "PB");
        var subclass = Map.of("name", "Rune Knight", "kind", "subclass", "of", "fighter", "parts", List.of(part));
        group.join().api().body(subclass).post(group.api("/homebrew")).then().statusCode(403);
        String key = group.dm()
                .api()
                .body(subclass)
                .post(group.api("/homebrew"))
                .then()
                .statusCode(200)
                .extract()
                .path("key");

        var knight =
                build(group.dm(), "human", List.of(Map.of("class", "fighter", "subclass", "Rune Knight", "level", 5)));

        knight.body("features", hasItem(key + "-rune-strike"));
        String sheet = group.dm()
                .page()
                .get(group.page(path(knight).replace("/api", "")))
                .asString();
        assertThat(sheet).contains("Rune Strike", "DC 13.");
        group.dm()
                .api()
                .delete(group.api("/homebrew/" + key))
                .then()
                .statusCode(409)
                .body("detail", containsString("Ser Aldous"));
    }

    @Test
    void aSpellIsKeptWhileACharacterHasItThroughHomebrew() {
        var dm = group.dm();
        String spell = dm.api()
                .body(Map.of("copyOf", "light", "entry", Map.of("name", "Glimmer", "classes", List.of())))
                .post(group.api("/spells"))
                .path("key");
        var gift = Map.of("spells", Map.of("keys", "Glimmer", "ability", "cha", "atWill", true));
        dm.api()
                .body(Map.of("name", "Wisp", "kind", "race", "gives", List.of(gift)))
                .post(group.api("/homebrew"))
                .then()
                .statusCode(200);
        build(dm, "Wisp", List.of(of("fighter", 1))).statusCode(200);

        dm.api()
                .delete(group.api("/spells/" + spell))
                .then()
                .statusCode(409)
                .body("detail", containsString("Ser Aldous"));
    }

    @Test
    void anOrderMakesChoicesAndAMagicScoreReachesTheFeatures() {
        var order = Map.of(
                "name",
                "Ash",
                "race",
                "dragonborn",
                "classes",
                List.of(of("fighter", 5)),
                "choices",
                List.of("Archery"));
        var ash = group.dm()
                .api()
                .body(order)
                .post(group.api("/characters"))
                .then()
                .body("features", hasItem("archery"), "experience", is(6500));
        long id = ash.extract().jsonPath().getLong("id");
        var gear = new Belongings(group, id);

        gear.handle("attune", gear.equip("amulet-of-health")).statusCode(200);

        assertThat(group.dm().page().get(group.page("/characters/" + id)).asString())
                .contains("halved by a DC 15");
    }

    @Test
    void aHomebrewFormFollowsAnEditOfItsCreature() {
        var dm = group.dm();
        String beast = dm.api()
                .body(Map.of("copyOf", "wolf", "entry", Map.of("name", "Mud Wolf")))
                .post(group.api("/creatures"))
                .path("key");
        var shapes = Map.of("choose", Map.of("kind", "form", "from", beast));
        var subclass = Map.of("name", "Skinwalker", "kind", "subclass", "of", "fighter", "gives", List.of(shapes));
        dm.api().body(subclass).post(group.api("/homebrew")).then().statusCode(200);
        String walker =
                path(build(dm, "human", List.of(Map.of("class", "fighter", "subclass", "Skinwalker", "level", 3))));
        dm.api().get(walker + "/build").then().body(containsString("Mud Wolf"));

        Map<String, Object> entry =
                dm.api().get(group.api("/creatures/" + beast + "/entry")).path("entry");
        entry.put("name", "Bog Wolf");
        dm.api()
                .body(Map.of("version", 0, "entry", entry))
                .put(group.api("/creatures/" + beast))
                .then()
                .statusCode(200);

        dm.api().get(walker + "/build").then().body(containsString("Bog Wolf"));
    }

    @Test
    void homebrewThatWouldBreakASheetIsRefused() {
        var choice = Map.of("choose", Map.of("kind", "skill", "from", "juggling"));
        for (var broken : List.of(
                Map.of("gives", List.of(choice)),
                Map.of("text", "$(2 +)"),
                Map.of("text", "$(8+prof)"),
                Map.of("gives", Map.of("spells", "Wishful")))) {
            var feat = new HashMap<String, Object>(broken);
            feat.putAll(Map.of("name", "Odd", "kind", "feat"));
            group.dm().api().body(feat).post(group.api("/homebrew")).then().statusCode(400);
        }
    }
}
