package tablewright.equipment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.hamcrest.Matchers.containsString;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.hibernate.Session;
import org.hibernate.SessionEventListener;
import org.junit.jupiter.api.Test;
import tablewright.equipment.api.Catalog;
import tablewright.testing.Chromium;
import tablewright.testing.Group;
import tablewright.testing.Person;

@QuarkusTest
class ItemsTest {
    @Inject
    EntityManager database;

    @Inject
    Catalog catalog;

    @Test
    void anItemHasItsCostInCopperAndItsExactWeight() {
        var group = Group.create();
        var player = group.join();
        assertThat(player.api().get(group.api("/items/dart")).asString())
                .contains("\"key\":\"dart\",\"name\":\"Dart\",\"costCopper\":5,\"weightPounds\":0.25,")
                .doesNotContain("editing");
        assertThat(player.api().get(group.api("/items/Maul")).asString())
                .contains("\"costCopper\":1000,\"weightPounds\":10,");
    }

    @Test
    void theColumnsAreThoseOfTheRulesInForce() {
        var plain = Group.create();
        assertThat(figures(plain, "scale-mail"))
                .containsEntry("AC", "14 + DEX (at most 2)")
                .doesNotContainKeys("DR", "STR");
        assertThat(figures(plain, "longsword"))
                .containsEntry("Properties", "versatile (1d10)")
                .doesNotContainKey("Speed");
        assertThat(figures(plain, "shield")).containsOnly(entry("AC", "+2"));

        var speed = Group.create(plain.dm(), "speed");
        assertThat(figures(speed, "scale-mail"))
                .contains(entry("DR", "4"), entry("STR", "11"))
                .doesNotContainKey("AC");
        assertThat(figures(speed, "longsword")).contains(entry("Speed", "2/3"), entry("STR", "10/13"));
        assertThat(figures(speed, "tower-shield"))
                .contains(entry("Speed", "1"), entry("Block dice", "2d8"))
                .doesNotContainKey("AC");
    }

    @Test
    void theDmFindsVariantsThatWereNeverListed() {
        var group = Group.create("all");
        assertThat(keys(group, Map.of("q", "+1 longsword"))).containsExactly("longsword.weapon-1");
        assertThat(keys(group, Map.of("q", "silver dagger +2"))).containsExactly("dagger.silvered.weapon-2");
        assertThat(keys(group, Map.of("q", "scimitar flame tongue"))).containsExactly("scimitar.flame-tongue");
        assertThat(keys(Group.create("revised"), Map.of("q", "longbow pull 3"))).containsExactly("longbow.pull-3");
        assertThat(keys(group, Map.of("q", "splint armour helmet"))).containsExactly("splint-armor.helmet");
        assertThat(keys(group, Map.of("q", "crossbow bolts"))).hasSizeGreaterThan(1);
    }

    @Test
    void searchesFiltersAndSorts() {
        var group = Group.create();
        assertThat(keys(group, Map.of("q", " TORCHES "))).startsWith("torch");
        assertThat(keys(group, Map.of("q", "heavy crossbow"))).containsExactly("crossbow-heavy", "crossbow-bolt");
        assertThat(keys(group, Map.of("q", "thieves’ tools"))).containsExactly("thieves-tools");
        assertThat(keys(group, Map.of("category", "Armor", "maxCost", "10", "rarity", "plain", "sort", "-weight")))
                .containsExactly("hide-armor", "leather-armor", "padded-armor");
        assertThat(keys(group, Map.of("category", "weapon", "rarity", "plain", "sort", "-Damage")))
                .startsWith("greatsword", "maul", "greataxe")
                .endsWith("blowgun", "net");
        group.dm()
                .api()
                .queryParam("category", "spoon")
                .get(group.api("/items"))
                .then()
                .statusCode(400)
                .body("detail", containsString("spoon"));
    }

    @Test
    void aSearchRunsTheSameQueriesHoweverManyItemsThereAre() {
        var group = Group.create();
        var counts = new ArrayList<Integer>();
        for (int batch : List.of(1, 200)) {
            var beads = Collections.nCopies(batch, Map.of("fields", Map.of("name", "Glass bead")));
            group.dm().api().body(beads).post(group.api("/items/batch")).then().statusCode(200);
            counts.add(queriesToSearch(group));
            counts.add(queriesToSearch(group));
        }
        assertThat(counts.subList(2, 4)).isEqualTo(counts.subList(0, 2)).allMatch(count -> count > 0 && count <= 3);
        assertThat(keys(group, Map.of("q", "glass bead"))).hasSize(201).doesNotHaveDuplicates();
    }

    @Test
    void strangersAndUnknownKeysAreRefused() {
        var group = Group.create();
        var stranger = Person.create();
        for (String path : List.of("/items", "/items/dart", "/items/compare?item=dart")) {
            stranger.api().get(group.api(path)).then().statusCode(404);
            stranger.page().get(group.page(path)).then().statusCode(404);
        }
        group.dm().api().get(group.api("/items/spork")).then().statusCode(404).body("detail", containsString("spork"));
    }

    @Test
    void aDmFindsComparesEditsAndMakesAVariantInABrowser() {
        var group = Group.create("speed");
        try (var chromium = Chromium.open()) {
            var page = chromium.laptop(group.dm());
            page.navigate(group.page("/items?category=shield"));
            assertThat(page.locator("tr:has-text('Tower Shield') [data-label='Block dice']")
                            .innerText())
                    .isEqualTo("2d8†");
            page.getByLabel("Compare Pavise").check();
            page.fill("[name=q]", "tower");
            page.locator("#count:has-text('1 item')").waitFor();
            page.getByLabel("Compare Tower Shield").check();
            Chromium.assertAccessible(page);
            page.click("text=Compare 2 items");
            page.click(".comparison a:text-is('Pavise')");

            page.click("a:text-is('Edit')");
            page.fill("[name=cost]", "lots");
            page.fill("[name=block-dice]", "2D6");
            page.click("button:text-is('Save')");
            assertThat(page.locator(".message").innerText()).contains("Cost must be money");
            page.fill("[name=cost]", "2gp 5sp");
            page.click("button:text-is('Save')");
            assertThat(page.locator(".item-changes + ul").innerText())
                    .isEqualTo("Cost: 2 gp 5 sp, in place of 20 gp\nBlock dice: 2d6, in place of 1d10");

            page.setViewportSize(390, 844);
            page.selectOption("[name=magic]", "shield-1");
            page.locator(".item-quote:has-text('Pavise +1')").waitFor();
            Chromium.assertAccessible(page);
            page.click("text=Add to the catalog");
            page.locator("h1:has-text('Pavise +1') :text('Hidden')").waitFor();
        }
    }

    private int queriesToSearch(Group group) {
        var count = new AtomicInteger();
        QuarkusTransaction.requiringNew().run(() -> {
            database.unwrap(Session.class).addEventListeners(new SessionEventListener() {
                @Override
                public void jdbcExecuteStatementStart() {
                    count.incrementAndGet();
                }
            });
            catalog.of(group.id()).search("bead", true, 500);
        });
        return count.get();
    }

    private static List<String> keys(Group group, Map<String, String> query) {
        return group.dm()
                .api()
                .queryParams(query)
                .get(group.api("/items"))
                .jsonPath()
                .getList("key");
    }

    private static Map<String, String> figures(Group group, String key) {
        return group.dm().api().get(group.api("/items/" + key)).jsonPath().getMap("figures");
    }
}
