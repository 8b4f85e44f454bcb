package tablewright.campaigns.journal;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

@QuarkusTest
class JournalBrowserTest {
    @Test
    void aHandoutReachesAnOpenPhoneAndStandsInTheCalendar() {
        var group = Group.create();
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(group.join());
            phone.navigate(group.page("/journal"));
            var laptop = chromium.laptop(group.dm());
            laptop.navigate(group.page("/journal/new"));
            laptop.getByLabel("Title").fill("The ferryman's letter");
            laptop.locator("textarea").fill("Cross **before dusk**.\n\n- Bring salt\n- Tell nobody");
            Chromium.screenshot(laptop, "journal-editor");
            laptop.getByText("Save").click();
            laptop.getByText("Share as a handout").click();

            assertThat(phone.locator(".note strong")).hasText("before dusk");
            phone.getByText("More").click();
            Chromium.screenshot(phone, "journal-phone");
            Chromium.assertAccessible(phone);

            laptop.navigate(group.page("/calendar"));
            laptop.getByText("1 day").click();
            assertThat(laptop.locator("h1")).containsText("Tuesday, 2 January");
            assertThat(laptop.locator(".month a")).hasText("The ferryman's letter");
            laptop.getByText("More").click();
            Chromium.screenshot(laptop, "calendar");
            Chromium.assertAccessible(laptop);
            laptop.setViewportSize(390, 844);
            Chromium.screenshot(laptop, "calendar-phone");
        }
    }
}
