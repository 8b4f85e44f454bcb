package tablewright.exchange.campaigns;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import io.quarkus.test.junit.QuarkusTest;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.Chromium;
import tablewright.testing.Group;
import tablewright.testing.Html;

@QuarkusTest
class CampaignFileBrowserTest {
    @Test
    void aDmMovesACampaignAndAPlayerTapsTheirOldName() {
        var group = Group.create();
        var pat = group.join();
        Sheets.add(group, pat, "Mira");
        try (var chromium = Chromium.open()) {
            var laptop = chromium.laptop(group.dm());
            laptop.navigate(group.page("/export"));
            Chromium.screenshot(laptop, "export");
            var download = laptop.waitForDownload(
                    () -> laptop.getByText("Download the campaign file").click());

            laptop.navigate("/");
            var button = laptop.locator("[data-archive] > button");
            laptop.getByLabel("Campaign file")
                    .setInputFiles(
                            new FilePayload("notes.zip", "text/plain", "Notes".getBytes(StandardCharsets.UTF_8)));
            button.click();
            assertThat(laptop.locator(".message")).containsText("not a Tablewright campaign file");
            Chromium.screenshot(laptop, "import-campaign");
            laptop.getByLabel("Campaign file").setInputFiles(download.path());
            button.click();
            assertThat(laptop.getByText("Waiting for your group")).isVisible();
            laptop.getByText("Seat by hand").click();
            Chromium.screenshot(laptop, "vacant-seats");

            var copy = new Group(Long.parseLong(Html.find(laptop.url(), "/campaigns/(\\d+)")), group.dm());
            var phone = chromium.phone(copy.join());
            phone.navigate(copy.page(""));
            Chromium.screenshot(phone, "welcome-back");
            Chromium.assertAccessible(phone);
            phone.getByText("That’s me").click();
            assertThat(phone.getByText("Welcome back")).hasCount(0);
            assertThat(laptop.getByText("Waiting for your group")).hasCount(0);
            laptop.setViewportSize(390, 844);
            laptop.navigate(copy.page("/export"));
            Chromium.screenshot(laptop, "export-phone");
        }
    }
}
