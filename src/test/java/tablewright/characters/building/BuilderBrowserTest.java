package tablewright.characters.building;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

@QuarkusTest
class BuilderBrowserTest {
    @Test
    void aPlayerBuildsAWizardOnAPhoneAndTakesALevel() {
        var group = Group.create("all");
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(group.join());
            phone.navigate(group.page("/characters/build"));
            phone.fill("#name", "Ilvane");
            phone.reload();
            assertThat(phone.locator("#name")).hasValue("Ilvane");
            phone.check("#race-elf");
            assertThat(phone.locator(".guide-bar")).containsText("High Elf");
            Chromium.screenshot(phone, "build-race");

            next(phone, "Class");
            phone.check("#class-wizard");
            phone.selectOption("#level", "3");
            assertThat(phone.locator(".guide-bar")).containsText("Wizard, level 3");
            Chromium.screenshot(phone, "build-class");

            next(phone, "Scores");
            phone.selectOption("#score-dex", "15");
            assertThat(phone.locator("#score-int")).not().hasValue("15");
            phone.check("#method-point-buy");
            assertThat(phone.getByText("Points left: 0 of 27")).isVisible();
            Chromium.screenshot(phone, "build-scores");

            next(phone, "Choices");
            phone.check("[name='c.wizard.wizard.skill'][value=medicine]");
            assertThat(phone.locator("#c-wizard-wizard-skill :checked")).hasCount(2);
            Chromium.screenshot(phone, "build-choices");
            Chromium.assertAccessible(phone);

            next(phone, "Spells");
            phone.locator("#c-wizard-prepared summary, #c-wizard-book summary")
                    .first()
                    .click();
            Chromium.screenshot(phone, "build-spells");
            next(phone, "Gear");
            Chromium.screenshot(phone, "build-gear");
            next(phone, "Review");
            Chromium.screenshot(phone, "build-review");
            press(phone, "Create");
            phone.waitForURL(Pattern.compile("/characters/\\d+$"));
            String sheet = phone.url();
            String id = sheet.substring(sheet.lastIndexOf('/') + 1);

            group.dm()
                    .api()
                    .body(Map.of("kind", "experience", "amount", "2700"))
                    .post("/api/characters/" + id + "/hit-points")
                    .then()
                    .statusCode(200);
            phone.navigate(sheet + "/build/level");
            phone.fill("#roll", "6");
            phone.check("[name$='.points'][value=con]");
            assertThat(phone.getByText("One for +2, or two for +1 each")).isVisible();
            Chromium.screenshot(phone, "build-level");
            press(phone, "Level up");
            phone.waitForURL(sheet);

            var saved = group.dm().api().get("/api/characters/" + id).jsonPath();
            org.assertj.core.api.Assertions.assertThat(saved.getInt("level")).isEqualTo(4);
            // Revised hit points: 6, two fixed 4s and the rolled 6, with the highest modifier (INT 17) once.
            org.assertj.core.api.Assertions.assertThat(saved.getInt("maxHitPoints"))
                    .isEqualTo(6 + 4 + 4 + 6 + 3);
        }
    }

    private static void next(Page page, String step) {
        press(page, "Next");
        assertThat(page.locator(".steps [aria-current]")).hasText(step);
    }

    private static void press(Page page, String button) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(button).setExact(true))
                .click();
    }
}
