package tablewright.campaigns;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

@QuarkusTest
class RulesBrowserTest {
    @Test
    void aDmMixesRulesAndSeesAClashBeforeSaving() {
        var group = Group.create();
        try (var chromium = Chromium.open()) {
            var laptop = chromium.laptop(group.dm());
            laptop.navigate(group.page("/rules"));
            var verdict = laptop.locator("#verdict");
            laptop.check("[name=defense][value=speed]");
            assertThat(verdict).containsText("does not work with");
            laptop.click("#save-rules");
            assertThat(laptop.getByRole(AriaRole.ALERT)).containsText("does not work with");
            assertThat(laptop.locator("[name=defense][value=speed]")).isChecked();
            Chromium.screenshot(laptop, "rules-clash");
            Chromium.assertAccessible(laptop);

            laptop.click("#preset-speed");
            assertThat(verdict).hasText("Not saved yet Speed Variant");
            laptop.check("[name=turns][value=revised]");
            assertThat(laptop.locator("#preset-speed")).hasAttribute("aria-pressed", "false");
            laptop.click("#save-rules");
            assertThat(verdict).hasText("Saved A mix of house rules");
            laptop.setViewportSize(390, 844);
            Chromium.screenshot(laptop, "rules-dm-phone");
            Chromium.assertAccessible(laptop);

            var phone = chromium.phone(group.join());
            phone.navigate(group.page("/rules"));
            assertThat(phone.locator("dl")).containsText("Turn structure 5E Revised");
            Chromium.screenshot(phone, "rules-phone");
            Chromium.assertAccessible(phone);
        }
    }
}
