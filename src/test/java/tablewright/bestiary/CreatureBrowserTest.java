package tablewright.bestiary;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

@QuarkusTest
class CreatureBrowserTest {

    @Test
    void aDmFindsACreatureAndAsksForItsReasons() {
        var group = Group.create("speed");
        try (var chromium = Chromium.open()) {
            var page = chromium.laptop(group.dm());
            page.navigate(group.page("/creatures"));
            assertThat(page.locator("#found tbody tr")).hasCount(334);
            page.locator("[name=q]").pressSequentially("gob");
            assertThat(page.locator("#found tbody a")).hasText(new String[] {"Goblin", "Hobgoblin", "Bugbear"});
            lookAt(page, "creatures");

            page.locator("#found a").first().click();
            var reason = page.getByText("1 Leather Armor, against");
            assertThat(page.locator("h1")).hasText("Goblin");
            assertThat(reason).isHidden();
            page.getByLabel("Show the reasons").check();
            assertThat(reason).isVisible();
            lookAt(page, "creature-reasons");

            page.goBack();
            assertThat(page.locator("[name=q]")).hasValue("gob");
            assertThat(page.locator("#found tbody tr")).hasCount(3);
        }
    }

    @Test
    void aStatBlockNamesWhatIsLeftToTheDmAndPrintsWithoutControls() {
        var group = Group.create();
        try (var chromium = Chromium.open()) {
            var page = chromium.laptop(group.dm());
            page.navigate(group.page("/creatures/vampire-vampire"));
            assertThat(page.locator(".uncomputed")).containsText("Legendary Resistance (3/day)");
            lookAt(page, "creature");

            page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
            assertThat(page.getByLabel("Show the reasons")).isHidden();
            assertThat(page.locator(".srd-credit")).isVisible();
            page.setViewportSize(720, 1000);
            Chromium.screenshot(page, "creature-print");
        }
    }

    private static void lookAt(Page page, String name) {
        page.setViewportSize(390, 844);
        Chromium.screenshot(page, name + "-phone");
        Chromium.assertAccessible(page);
        page.setViewportSize(1366, 768);
        Chromium.screenshot(page, name);
        Chromium.assertAccessible(page);
    }
}
