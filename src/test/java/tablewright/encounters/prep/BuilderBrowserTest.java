package tablewright.encounters.prep;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.is;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

@QuarkusTest
class BuilderBrowserTest {
    @Test
    void theDmBuildsAnEncounterWithoutEverSavingAndStartsIt() {
        var group = Group.create("speed");
        Sheets.add(group, group.dm(), "Mira");
        Sheets.add(group, group.dm(), "Odo");
        try (var chromium = Chromium.open()) {
            var page = chromium.laptop(group.dm());
            page.navigate(group.page("/encounters"));
            page.getByLabel("Name of the new encounter").fill("Ford");
            page.keyboard().press("Enter");

            page.getByLabel("Search creatures").pressSequentially("gobl");
            page.locator(".match[value=goblin]").dblclick();
            assertThat(page.getByLabel("Number of Goblin")).hasValue("2");
            page.getByLabel("Name that players see for Goblin").fill("Small shape");
            page.getByLabel("One Goblin more").click(new Locator.ClickOptions().setClickCount(3));
            page.getByLabel("One Goblin fewer").click();
            assertThat(page.locator("#totals")).containsText("200 XP");

            page.getByLabel("Search creatures").fill("wolf");
            page.click(".match[value=dire-wolf]");
            page.click(".match[value=wolf]");
            assertThat(page.locator(".creature-group")).hasCount(3);
            page.getByLabel("Remove Dire Wolf").click();
            assertThat(page.locator(".creature-group")).hasCount(2);
            page.getByLabel("Hidden").last().check();
            page.getByLabel("Odo").uncheck();
            page.getByLabel("Name of the encounter").fill("The ford");
            page.getByLabel("Your notes").fill("They flee.");
            assertThat(page.locator("#notes-state")).hasText("Saved.");
            assertThat(page.locator("#totals")).hasText("250 XP · 5 creatures and 1 character");
            assertThat(page.locator(".creature-group").first()).containsText("Accuracy Check 11");

            var phone = chromium.phone(group.dm());
            phone.navigate(page.url());
            check(phone, "builder-phone");
            phone.navigate(group.page("/encounters"));
            check(phone, "encounters-phone");

            page.getByLabel("Your notes").fill("They flee at half strength.");
            page.getByText("Start the fight").click();
            page.waitForURL("**/fights/*");
        }
        group.dm()
                .api()
                .get(group.api("/encounters"))
                .then()
                .body("name", contains("The ford"), "[0].notes", is("They flee at half strength."))
                .body("[0].groups.count", contains(4, 1), "[0].groups.hidden", contains(false, true))
                .body("[0].groups.shownAs", contains("Small shape", ""));
    }

    private static void check(Page page, String screenshot) {
        page.waitForLoadState();
        Chromium.screenshot(page, screenshot);
        Chromium.assertAccessible(page);
    }
}
