package tablewright.characters.casting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.not;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.characters.Belongings;
import tablewright.characters.Sheets;
import tablewright.testing.Group;
import tablewright.testing.Html;
import tablewright.testing.Person;

@QuarkusTest
class CastingTest {
    private Group group;
    private Person player;
    private long id;

    static Map<String, Object> order(String name, String classKey, int level) {
        return Map.of(
                "name",
                name,
                "race",
                "human",
                "classes",
                List.of(Map.of("class", classKey, "level", level)),
                "abilities",
                Map.of("str", 10, "dex", 14, "con", 14, "int", 16, "wis", 16, "cha", 10));
    }

    private void play(String classKey, int level) {
        group = Group.create();
        player = group.join();
        id = Sheets.build(group, player, order("Mira", classKey, level));
    }

    private ValidatableResponse send(Person actor, String verb, Map<String, Object> body) {
        return actor.api()
                .body(body)
                .post(group.api("/characters/" + id + "/spells/" + verb))
                .then();
    }

    private JsonPath spells() {
        return player.api().get(group.api("/characters/" + id + "/spells")).jsonPath();
    }

    private ValidatableResponse choose(String choice, String... keys) {
        return send(
                player,
                "choose",
                Map.of("version", spells().getLong("version"), "choice", choice, "spells", List.of(keys)));
    }

    /** Answers each question with the first of these that it offers, or else its first option. Gives the scene's id. */
    private long cast(String spell, String... answers) {
        var scene = send(player, "cast", Map.of("spell", spell))
                .statusCode(200)
                .extract()
                .jsonPath();
        while (scene.getString("state").equals("waiting")) {
            List<String> keys = scene.getList("questions[0].options.key");
            var choice = Stream.of(answers).filter(keys::contains).findFirst().orElse(keys.get(0));
            scene = player.api()
                    .body(Map.of("question", scene.getString("questions[0].id"), "choice", choice))
                    .post(group.api("/history/" + scene.getLong("id") + "/answers"))
                    .jsonPath();
        }
        return scene.getLong("id");
    }

    private void takeBack(long scene) {
        group.dm()
                .api()
                .post(group.api("/history/" + scene + "/take-back"))
                .then()
                .statusCode(200);
    }

    private void giveGold(int gold) {
        new Belongings(group, id)
                .send(Map.of("type", "receive", "coins", gold + " gp"))
                .statusCode(200);
    }

    @Test
    void aPreparedSpellHealsACompanionForASlotAndCanBeTakenBack() {
        play("cleric", 3);
        long tom = Sheets.add(group, group.dm(), "Tom");
        Sheets.change(group.dm(), tom, "damage", 20);
        int hurt = Sheets.read(group.dm(), tom).extract().path("hitPoints");

        long scene = cast("cure-wounds", "level-2", Long.toString(tom));
        assertThat(spells().getList("slots.left")).containsExactly(4, 1);
        assertThat(Sheets.read(group.dm(), tom).extract().<Integer>path("hitPoints") - hurt)
                .isBetween(2 + 3, 20);

        takeBack(scene);
        assertThat(spells().getList("slots.left")).containsExactly(4, 2);
        Sheets.read(group.dm(), tom).body("hitPoints", equalTo(hurt));
    }

    @Test
    void aWizardPreparesFromHerBookCopiesIntoItAndCastsItsRitualsFree() {
        play("wizard", 1);
        choose("wizard.book", "sleep", "shield", "alarm", "grease", "jump", "longstrider")
                .statusCode(200);
        choose("wizard.prepared", "sleep", "shield", "grease", "jump", "longstrider")
                .statusCode(400)
                .body("detail", containsString("at most 4"));
        choose("wizard.prepared", "fireball").statusCode(400);
        choose("wizard.prepared", "sleep", "shield", "grease", "jump")
                .body("ready", hasItem("spell-jump"), "ready", not(hasItem("spell-longstrider")));
        cast("alarm");
        assertThat(spells().getList("slots.left")).containsExactly(2);
        send(player, "cast", Map.of("spell", "longstrider")).statusCode(400);

        send(player, "copy", Map.of("spell", "Detect Magic")).statusCode(409);
        giveGold(60);
        send(player, "copy", Map.of("spell", "Bless")).statusCode(400);
        send(player, "copy", Map.of("spell", "Detect Magic")).body("ready", hasItem("spell-detect-magic"));
        Sheets.read(player, id).body("coins.gp", equalTo(10));
    }

    @Test
    void aCostlyMaterialMustBeBoughtAndIsUsedUp() {
        play("druid", 7);
        choose("druid.prepared", "stoneskin");
        send(player, "cast", Map.of("spell", "stoneskin"))
                .statusCode(400)
                .body("detail", containsString("diamond dust"));
        assertThat(spells().getInt("slots[3].left")).isEqualTo(1);

        giveGold(100);
        send(player, "material", Map.of("spell", "stoneskin")).statusCode(200);
        long scene = cast("stoneskin");
        assertThat(sheet()).doesNotContain("Diamond dust for Stoneskin");
        takeBack(scene);
        assertThat(sheet()).contains("Diamond dust for Stoneskin");
    }

    private String sheet() {
        return player.page().get(group.page("/characters/" + id)).asString();
    }

    @Test
    void aScrollIsReadOnlyByItsClassAndAWandSpendsItsCharges() {
        play("wizard", 1);
        var bag = new Belongings(group, id);
        var scrolls = Stream.of("longstrider", "bless")
                .map(key -> group.dm().htmx().post(group.page("/spells/" + key + "/scroll")))
                .map(made -> Html.find(made.header("HX-Redirect"), "([^/]+)$"))
                .toList();
        scrolls.forEach(key -> bag.give(key, 2));
        bag.give("wand-of-magic-detection", 1);
        choose("wizard.book", "sleep", "shield", "alarm", "grease", "jump", "fog-cloud");
        assertThat(spells().getList("ready")).contains("spell-longstrider").doesNotContain("spell-bless");

        cast("longstrider");
        long detection = cast("detect-magic");
        assertThat(bag.count(scrolls.get(0))).isEqualTo(1);
        assertThat(bag.stacksOf("wand-of-magic-detection").get(0).chargesLeft()).isEqualTo(2);
        assertThat(spells().getList("slots.left")).containsExactly(2);
        takeBack(detection);
        assertThat(bag.stacksOf("wand-of-magic-detection").get(0).chargesLeft()).isEqualTo(3);
    }

    @Test
    void aSpellScrollIsHandedOutWithItsSpell() {
        play("wizard", 1);
        String picker = group.page("/item-picker");
        assertThat(group.dm().htmx().get(picker + "?q=Longstrider scroll").asString())
                .contains("value=\"scroll-of-longstrider\"")
                .doesNotContain("Hidden");
        assertThat(group.dm().htmx().get(picker + "?magic=spell-scroll-1st").asString())
                .contains("Scroll of Longstrider")
                .doesNotContain("Fireball");
        group.dm().page().get(group.page("/items/scroll-of-longstrider")).then().statusCode(200);
        var bag = new Belongings(group, id);
        bag.give("scroll-of-longstrider", 2);
        choose("wizard.book", "sleep", "shield", "alarm", "grease", "jump", "fog-cloud");

        cast("longstrider");

        assertThat(bag.count("scroll-of-longstrider")).isEqualTo(1);
    }

    @Test
    void onlyTheDmGivesSpells() {
        play("cleric", 1);
        var gift = Map.<String, Object>of("spell", "fire bolt", "classKey", "cleric");
        send(player, "grant", gift).statusCode(403);
        send(group.dm(), "grant", gift).body("ready", hasItem("spell-fire-bolt"));
        send(player, "forget", Map.of("spell", "fire-bolt")).body("ready", not(hasItem("spell-fire-bolt")));
    }
}
