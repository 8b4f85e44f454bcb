package tablewright.characters.sheet;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

@QuarkusTest
class SheetBrowserTest {
    private static final Pattern PDF_PAGE = Pattern.compile("/Type /Page\\b");

    @Test
    void aPlayerPlaysFromAPhoneWhileTheDmWatchesTheParty() {
        var group = Group.create();
        var player = group.join();
        long mira = Sheets.build(group, player, Sheets.veteran("Mira"));
        Sheets.add(group, group.dm(), "Odo Underbough");
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(player);
            var laptop = chromium.laptop(group.dm());
            phone.navigate(group.page("/characters/" + mira));
            laptop.navigate(group.page("/rules"));
            laptop.click("#preset-all");
            assertThat(laptop.locator("#verdict")).containsText("Not saved yet");
            laptop.click("#save-rules");
            assertThat(laptop.locator(".review").first()).containsText("Accuracy Check");
            Chromium.screenshot(laptop, "rules-review");
            laptop.click("#save-rules");
            assertThat(laptop.locator("#owed")).containsText("Mira");
            assertThat(phone.locator("#sheet-defense")).containsText("Accuracy Check");

            laptop.navigate(group.page("/characters"));
            laptop.fill("#award [name=xp]", "300");

            phone.locator("#counters").getByLabel("Spend one of Second Wind").tap();
            assertThat(laptop.locator(".glance .resources").first())
                    .containsText(Pattern.compile("Second Wind\\s*0/1"));

            phone.getByText("Initiative").first().tap();
            phone.getByLabel("Override Initiative").tap();
            phone.fill("#sheet-dialog [name=value]", "+9");
            phone.getByText("Set it").tap();
            assertThat(phone.locator("#sheet-defense [open]"))
                    .containsText(Pattern.compile("Initiative\\s+set by hand\\s+\\+9"));
            Chromium.screenshot(phone, "sheet-play");

            phone.locator(".sheet-tabs").getByText("Skills").tap();
            phone.locator(".segments")
                    .getByLabel("Advantage", new Locator.GetByLabelOptions().setExact(true))
                    .check();
            phone.tap(".roll[value=stealth]");
            assertThat(phone.locator("#dock")).containsText("advantage: as called");

            laptop.getByText("Ask the players").click();
            assertThat(phone.locator("#dock .question")).hasCount(1);
            Chromium.screenshot(phone, "sheet-skills");
            Chromium.assertAccessible(phone);
            assertThatTheDockCoversNoFocusedSkill(phone);
            phone.tap("#dock [value=normal]");
            assertThat(laptop.locator("#dock .waiting")).containsText("Mira, Perception");
            assertThat(laptop.locator("#award [name=xp]")).hasValue("300");
            Chromium.screenshot(laptop, "party-glance");
            Chromium.assertAccessible(laptop);

            byte[] pdf = phone.pdf(new Page.PdfOptions().setPath(Path.of("target", "screenshots", "sheet.pdf")));
            Assertions.assertThat(PDF_PAGE.matcher(new String(pdf, StandardCharsets.ISO_8859_1))
                            .results())
                    .hasSize(2);
        }
    }

    private static void assertThatTheDockCoversNoFocusedSkill(Page phone) {
        double topOfTheDock = phone.locator("#dock").boundingBox().y;
        for (var roll : phone.locator("#sheet-skills .roll").all()) {
            roll.focus();
            Assertions.assertThat(roll.boundingBox().y).isLessThan(topOfTheDock);
        }
    }
}
