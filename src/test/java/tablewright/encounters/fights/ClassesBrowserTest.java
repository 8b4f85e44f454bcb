package tablewright.encounters.fights;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;
import static tablewright.encounters.fights.Tabletop.ok;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;

@QuarkusTest
class ClassesBrowserTest {
    @Test
    void aPlayerRagesAsAWolfAndHealsAfterTheFight() {
        var table = new Tabletop("standard");
        var classes = List.of(levels("druid", 2), levels("barbarian", 2), levels("paladin", 1));
        var scores = Map.of("str", 16, "dex", 12, "con", 14, "int", 10, "wis", 14, "cha", 14);
        long ylva = ok(table.player
                        .api()
                        .body(Map.of(
                                "name",
                                "Ylva",
                                "race",
                                "human",
                                "classes",
                                classes,
                                "abilities",
                                scores,
                                "startingGear",
                                true))
                        .post(table.group.api("/characters")))
                .getLong("id");
        table.id = ok(table.dm
                        .api()
                        .body(Map.of("party", List.of(Map.of("character", ylva)), "foes", List.of(foes("ogre", 1))))
                        .post(table.group.api("/fights")))
                .getLong("id");
        table.inOrder("Ylva", "Ogre");

        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(table.player);
            phone.navigate("/fights/" + table.id);
            tap(phone, "Bonus action");
            Chromium.screenshot(phone, "classes-turn");
            tap(phone, "Rage");
            assertThat(phone.locator("#order")).containsText("Raging");
            table.choose("Ylva", "wild-shape");
            assertThat(phone.locator("main")).containsText("Which beast?");
            Chromium.screenshot(phone, "classes-beasts");
            tap(phone, "Wolf");
            assertThat(phone.locator("#order")).containsText("Beast: 11 of 11 hit points");
            var laptop = chromium.laptop(table.dm);
            laptop.navigate("/fights/" + table.id);
            Chromium.screenshot(laptop, "classes-laptop");
            table.damage("Ylva", 15);
            table.damage("Ogre", 100);

            phone.navigate(table.group.page("/characters/" + ylva));
            assertThat(phone.locator("#counters")).containsText("Rage");
            phone.getByText("Use a feature").tap();
            phone.tap("#dock [value=lay-on-hands]");
            assertThat(phone.locator("#dock")).containsText("How much of your 5?");
            Chromium.screenshot(phone, "classes-sheet");
            phone.tap("#dock [value='4']");
            assertThat(phone.locator("#dock")).containsText("Ylva regains 4 hit points");
        }
    }

    private static Map<String, Object> levels(String classKey, int count) {
        return Map.of("class", classKey, "level", count);
    }

    private static void tap(Page phone, String text) {
        phone.locator(".ask")
                .getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(text))
                .first()
                .tap();
    }
}
