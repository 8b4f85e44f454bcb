package tablewright.characters.adventuring;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

@QuarkusTest
class AdventuringBrowserTest {
    private static void press(Page page, String name) {
        page.locator("#ventures")
                .getByRole(
                        AriaRole.BUTTON,
                        new Locator.GetByRoleOptions().setName(name).setExact(true))
                .click();
    }

    private static Locator shown(Page page, String text) {
        return page.getByText(text).filter(new Locator.FilterOptions().setVisible(true));
    }

    @Test
    void aPlayerJumpsAndTheDmRestsTheParty() {
        var group = Group.create("revised");
        var player = group.join();
        long mira = Sheets.add(group, player, "Mira");
        Sheets.add(group, group.dm(), "Odo Underbough");
        Sheets.change(player, mira, "damage", 20);
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(player);
            phone.navigate(group.page("/characters/" + mira + "#camp"));
            press(phone, "Jump");
            phone.getByLabel("Kind").first().selectOption("standing-jump");
            phone.getByLabel("Feet to jump").fill("8 ft");
            assertThat(phone.locator(".venture-outlook")).containsText("Up to 8 ft. safely");
            Chromium.screenshot(phone, "venture-jump-phone");
            Chromium.assertAccessible(phone);
            press(phone, "Jump");
            assertThat(shown(phone, "Mira makes a jump of 8 ft.")).isInViewport();
            press(phone, "Fall");
            phone.getByLabel("Height").fill("40");

            var laptop = chromium.laptop(group.dm());
            laptop.navigate(group.page("/characters"));
            press(laptop, "Travel");
            laptop.getByLabel("Pace").selectOption("quick-march");
            assertThat(laptop.locator(".venture-outlook")).containsText("48 miles");
            Chromium.screenshot(laptop, "venture-travel-laptop");
            press(laptop, "Back");
            press(laptop, "Short rest");
            assertThat(laptop.locator(".venture-outlook")).containsText("Takes 4 hours.");
            press(laptop, "Rest");
            assertThat(shown(laptop, "Spend a Hit Die?").first()).isInViewport();
            Chromium.screenshot(laptop, "venture-resting-laptop");

            assertThat(shown(phone, "Mira has 13 of 30")).isInViewport();
            Chromium.screenshot(phone, "venture-resting-phone");
            shown(phone, "No more").first().click();
            assertThat(shown(laptop, "Spend a Hit Die?")).hasCount(0);
            assertThat(phone.getByLabel("Height")).hasValue("40");
        }
    }
}
