package tablewright.equipment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.equipment.api.Catalog;
import tablewright.testing.Group;
import tablewright.testing.Race;

@QuarkusTest
class ItemEditsTest {
    @Inject
    Catalog catalog;

    private Group group;

    @BeforeEach
    void aCampaign() {
        group = Group.create("speed");
    }

    @Test
    void menusHoldAHundredOfTheCampaignsOwnWeaponsAndASearchFindsTheRest() {
        var swords = IntStream.rangeClosed(100, 200)
                .mapToObj(it -> Map.of("copyOf", "longsword", "fields", Map.of("name", "Blade " + it)))
                .toList();
        group.dm().api().body(swords).post(group.api("/items/batch")).then().statusCode(200);

        var form = group.dm().page().get(group.page("/characters/new")).asString();

        assertThat(form).contains("Blade 199", "Warhammer").doesNotContain("Blade 200");
        get("/items?q=blade 200").body("[0].name", equalTo("Blade 200"));
    }

    @Test
    void anEditReachesVariantsPacksAndCreaturesAndNoOtherCampaign() {
        var other = Group.create(group.dm(), "speed");
        change("plate-armor", 0, Map.of("damage-reduction", "11", "armor-class", "20", "cost", "1,800 gp"))
                .body("costCopper", equalTo(180_000));
        change("greataxe", 0, Map.of("damage-dice", "2D8")).statusCode(200);
        post(
                        "/items",
                        Map.of(
                                "copyOf",
                                "explorers-pack",
                                "fields",
                                Map.of("name", "Lights", "contents", "8 Torch\nlamp")))
                .body("weightPounds", equalTo(9));
        change("torch", 0, Map.of("weight", "1/4 lb.")).statusCode(200);

        get("/items/plate-armor.armor-1").body("figures.DR", equalTo("11"));
        get("/items/explorers-pack").body("weightPounds", equalTo(51.5f));
        get("/items/own-lights").body("weightPounds", equalTo(3));
        group.dm().page().get(group.page("/creatures/knight")).then().body(containsString("11 Plate Armor"));
        get("/creatures/orc").body("attacks[0].damage[0].dice", equalTo("2d8+3"));
        get("/creatures/minotaur").body("attacks[0].damage[0].dice", equalTo("4d8+4"));
        other.dm().api().get(other.api("/items/plate-armor")).then().body("figures.DR", equalTo("8"));

        post("/items/plate-armor/restore", Map.of())
                .body("figures.DR", equalTo("8"))
                .body("editing.origin", equalTo("built-in"));
    }

    @Test
    void anEditReachesACharacterAndItsComparisons() {
        var player = group.join();
        long mira = Sheets.add(group, player, "Mira");
        long other = Sheets.add(group, group.dm(), "Bram");
        change("longsword", 0, Map.of("damage-dice", "3d4")).statusCode(200);

        Sheets.read(player, mira).body("attacks[0].damage[0].dice", equalTo("3d4+3"));
        String compare = group.api("/items/compare?item=mace&item=flail&character=");
        var attack = player.api().get(compare + mira).jsonPath().setRootPath("character.find { it.label == 'Attack' }");
        assertThat(attack.getString("now")).contains("3d4");
        assertThat(attack.getList("with", String.class))
                .satisfiesExactly(
                        mace -> assertThat(mace).contains("1d6"),
                        flail -> assertThat(flail).contains("1d8"));
        player.api().get(compare + other).then().statusCode(404);
    }

    @Test
    void ofEditsThatRaceOneIsKeptAndTheOthersAreTold() {
        var statuses = Race.of(
                3,
                runner -> change("club", 0, Map.of("name", "Club " + runner))
                        .extract()
                        .statusCode());
        assertThat(statuses).containsExactlyInAnyOrder(200, 409, 409);
        get("/items/club")
                .body("name", equalTo("Club " + statuses.indexOf(200)))
                .body("editing.version", equalTo(1));
    }

    @Test
    void aBadEditNamesItsCauseAndChangesNothing() {
        Map.of(
                        Map.of("name", " "), "Name is required",
                        Map.of("weight", "3 kg"), "Weight must be",
                        Map.of("damage-dice", "d"), "Damage dice",
                        Map.of("properties", "versatile"), "Dice in two hands is required",
                        Map.of("minimum-strength", "9"), "Optimal Strength cannot be below",
                        Map.of("category", "armor"), "cannot be changed",
                        Map.of("color", "red"), "color")
                .forEach((fields, cause) ->
                        change("club", 0, fields).statusCode(400).body("detail", containsString(cause)));
        change("explorers-pack", 0, Map.of("contents", "explorers-pack"))
                .statusCode(400)
                .body("detail", containsString("not a pack"));
        change("explorers-pack", 0, Map.of("contents", "2 rations"))
                .statusCode(400)
                .body("detail", containsString("rations-1-day"));
        post("/items/batch", List.of(Map.of("fields", Map.of("name", "Good")), Map.of()))
                .statusCode(400)
                .body("detail", containsString("Item 2"));
        get("/items?show=changed").body("size()", equalTo(0));
    }

    @Test
    void aCopyCountsAsItsOriginalAndOutlivesItsRemoval() {
        String key = post(
                        "/items", Map.of("copyOf", "longsword", "fields", Map.of("name", "<b>Épée</b>", "speed", "+4")))
                .extract()
                .path("key");
        var weapon = catalog.find(group.id(), key).orElseThrow().weapon();
        assertThat(weapon.key()).isEqualTo("longsword");
        assertThat(weapon.speeds().usual()).isEqualTo(4);
        for (String path :
                List.of("/items?q=epee", "/items/" + key, "/items/" + key + "/edit", "/items/compare?item=" + key)) {
            assertThat(group.dm().page().get(group.page(path)).asString())
                    .contains("&lt;b&gt;Épée")
                    .doesNotContain("<b>");
        }

        group.dm().api().delete(group.api("/items/" + key)).then().statusCode(200);
        get("/items?q=epee").body("size()", equalTo(0));
        assertThat(catalog.find(group.id(), key + ".silvered")).isPresent();
        group.dm().api().delete(group.api("/items/longsword")).then().statusCode(400);
    }

    @Test
    void hiddenItemsAndNewMagicChangeNothingThatAPlayerGets() {
        var player = group.join();
        var paths = List.of(
                "/items?q=longsword",
                "/items?show=hidden&category=ring",
                "/items/longsword",
                "/items/weapon-1",
                "/items/longsword.weapon-1",
                "/items/own-ring-of-doom",
                "/items/compare?item=longsword");
        Supplier<List<String>> seen = () -> paths.stream()
                .map(path -> player.api().get(group.api(path)).asString()
                        + player.page().get(group.page(path)).asString())
                .toList();
        var before = seen.get();

        post("/items/longsword/variants", Map.of("bonus", "+1"))
                .body("name", equalTo("Longsword +1"))
                .body("editing.standing", equalTo("hidden"));
        post("/items", Map.of("category", "ring", "fields", Map.of("name", "Ring of Doom", "rarity", "Very rare")))
                .body("key", equalTo("own-ring-of-doom"));
        assertThat(seen.get()).isEqualTo(before);

        hide("longsword.weapon-1", false);
        hide("torch", true);
        player.api().get(group.api("/items/longsword.weapon-1")).then().statusCode(200);
        player.api().get(group.api("/items/torch")).then().statusCode(404);
        assertThat(player.page().get(group.page("/items/explorers-pack")).asString())
                .contains("Bedroll")
                .doesNotContain("Torch");
    }

    @Test
    void theDmCanOfferAnItemOfOtherRules() {
        get("/items/polearm").body("editing.standing", equalTo("other-rules"));
        hide("polearm", false);
        assertThat(catalog.of(group.id()).isOffered("polearm")).isTrue();
    }

    @Test
    void aVariantMustSuitItsBaseAndTheRules() {
        post("/items/adamantine-armor/variants", Map.of("base", "chain-mail"))
                .body("key", equalTo("chain-mail.adamantine-armor"));
        post("/items/adamantine-armor/variants", Map.of("base", "leather-armor"))
                .statusCode(400)
                .body("detail", containsString("cannot be made on"));
        post("/items/longbow/variants", Map.of("pull", 3)).statusCode(400).body("detail", containsString("5E Revised"));
        post("/items/torch/variants", Map.of("bonus", 1)).statusCode(400);
        post("/items/club/variants", Map.of()).statusCode(400);
    }

    @Test
    void playersChangeNothing() {
        var player = group.join();
        for (String path : List.of("/items", "/items/club/restore", "/items/club/variants")) {
            player.api().body(Map.of()).post(group.api(path)).then().statusCode(403);
        }
        player.api().body(List.of()).post(group.api("/items/batch")).then().statusCode(403);
        player.api()
                .body(Map.of("hidden", true))
                .patch(group.api("/items/club"))
                .then()
                .statusCode(403);
        player.api().delete(group.api("/items/club")).then().statusCode(403);
        for (String path : List.of("/items/new", "/items/club/edit", "/items/club/variants")) {
            player.page().get(group.page(path)).then().statusCode(403);
        }
        for (String path : List.of(
                "/items/new",
                "/items/club/edit",
                "/items/club/variants",
                "/items/club/listing",
                "/items/club/restore")) {
            player.htmx()
                    .formParam("name", "Mine")
                    .post(group.page(path))
                    .then()
                    .statusCode(403);
        }
    }

    private void hide(String key, boolean hidden) {
        group.dm()
                .api()
                .body(Map.of("hidden", hidden))
                .patch(group.api("/items/" + key))
                .then()
                .statusCode(200);
    }

    private ValidatableResponse change(String key, int version, Map<String, String> fields) {
        return group.dm()
                .api()
                .body(Map.of("version", version, "fields", fields))
                .patch(group.api("/items/" + key))
                .then();
    }

    private ValidatableResponse post(String path, Object body) {
        return group.dm().api().body(body).post(group.api(path)).then();
    }

    private ValidatableResponse get(String path) {
        return group.dm().api().get(group.api(path)).then().statusCode(200);
    }
}
