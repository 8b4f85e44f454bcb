package tablewright.equipment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasSize;

import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;
import tablewright.testing.Group;
import tablewright.testing.Person;

@QuarkusTest
class ItemsTest {

    @Test
    void anItemHasItsCostInCopperAndItsExactWeight() {
        var group = Group.create();
        var player = group.join();
        assertThat(player.api().get(group.api("/items/dart")).asString())
                .contains("\"key\":\"dart\",\"name\":\"Dart\",\"costCopper\":5,\"weightPounds\":0.25,");
        assertThat(player.api().get(group.api("/items/Maul")).asString())
                .contains("\"costCopper\":1000,\"weightPounds\":10,");
        player.api().get(group.api("/items")).then().body("key", hasSize(37 + 12 + 5));
    }

    @Test
    void plainRulesShowArmorClass() {
        var group = Group.create();
        assertThat(figures(group, "scale-mail"))
                .containsEntry("AC", "14 + DEX (at most 2)")
                .doesNotContainKeys("DR", "STR");
        assertThat(figures(group, "longsword"))
                .containsEntry("Properties", "versatile (1d10)")
                .doesNotContainKey("Speed");
        assertThat(figures(group, "shield"))
                .containsOnly(entry("AC", "+2"), entry("Cost", "10 gp"), entry("Weight", "6 lb."));
    }

    @Test
    void theSpeedVariantShowsSpeedsReductionAndBlockDice() {
        var group = Group.create("speed");
        assertThat(figures(group, "scale-mail"))
                .contains(entry("DR", "4"), entry("STR", "11"))
                .doesNotContainKeys("AC", "Base AC");
        assertThat(figures(group, "longsword")).contains(entry("Speed", "2/3"), entry("STR", "10/13"));
        assertThat(figures(group, "tower-shield"))
                .contains(entry("Speed", "1"), entry("Block dice", "2d8"), entry("Properties", "deploy (32 hp)"))
                .doesNotContainKey("AC");
    }

    @Test
    void revisedArmorHasBothArmorClassAndReduction() {
        assertThat(figures(Group.create("revised"), "plate-armor"))
                .contains(entry("Base AC", "18"), entry("DR", "8"), entry("Cost", "1,500 gp"));
    }

    @Test
    void strangersAndUnknownKeysAreRefused() {
        var group = Group.create();
        var stranger = Person.create();
        stranger.api().get(group.api("/items")).then().statusCode(404);
        stranger.api().get(group.api("/items/dart")).then().statusCode(404);
        stranger.page().get(group.page("/items")).then().statusCode(404);
        group.dm().api().get(group.api("/items/spork")).then().statusCode(404).body("detail", containsString("spork"));
    }

    @Test
    void thePageMarksOurOwnFiguresAndFitsAPhone() {
        var group = Group.create("speed");
        try (var chromium = Chromium.open()) {
            var page = chromium.laptop(group.join());
            page.navigate(group.page("/items"));
            var tower = page.locator("tr:has-text('Tower Shield')");
            assertThat(tower.locator("[data-label='Block dice']").innerText()).isEqualTo("2d8†");
            assertThat(tower.locator("[data-label='Speed']").innerText()).isEqualTo("1");
            Chromium.screenshot(page, "items");
            Chromium.assertAccessible(page);
            page.setViewportSize(390, 844);
            Chromium.screenshot(page, "items-phone");
            Chromium.assertAccessible(page);
        }
    }

    private static Map<String, String> figures(Group group, String key) {
        return group.dm().api().get(group.api("/items/" + key)).jsonPath().getMap("figures");
    }
}
