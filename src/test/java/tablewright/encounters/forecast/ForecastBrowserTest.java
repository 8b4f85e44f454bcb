package tablewright.encounters.forecast;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

@QuarkusTest
class ForecastBrowserTest {
    @Test
    void theForecastFollowsTheCreaturesAndOpensOneOfItsFights() {
        var group = Group.create();
        Sheets.build(
                group,
                group.dm(),
                Map.of("name", "Wren", "race", "human", "classes", List.of(Map.of("class", "wizard", "level", 1))));
        var encounter = Map.of("groups", List.of(Map.of("creature", "frog")));
        int id = group.dm().api().body(encounter).post(group.api("/encounters")).path("id");

        try (var chromium = Chromium.open()) {
            var dm = chromium.laptop(group.dm());
            dm.navigate(group.page("/encounters/" + id));
            assertThat(dm.locator("#win-chance")).hasText("100%");
            assertThat(dm.locator("#forecast")).containsText("Wren begins under Mage Armor");

            dm.locator("#matches button", new Page.LocatorOptions().setHasText("Adult Black Dragon"))
                    .click();
            assertThat(dm.locator("#win-chance")).hasText("0%");
            assertThat(dm.locator("#forecast .grade")).hasText("deadly");

            dm.getByText("Show me a disaster").click();
            assertThat(dm.locator("main")).containsText("The foes win in round");
            Chromium.assertAccessible(dm);
        }
    }
}
