package tablewright.characters;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

@QuarkusTest
class GearBrowserTest {
    @Test
    void anOpenSheetFollowsTheGearAndShowsEachPartOfTheBody() {
        var group = Group.create("all");
        var player = group.join();
        long mira = Sheets.add(group, player, "Mira");
        var gear = new Belongings(group, mira);
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(player);
            phone.navigate(group.page("/characters/" + mira));
            assertThat(phone.locator(".body .armored")).hasCount(16);

            gear.equip("chain-shirt.torso");
            gear.equip("plate-armor.helmet");

            assertThat(phone.locator(".body .armored text")).hasText(new String[] {"8", "8", "3"});
            assertThat(phone.locator("#inventory")).containsText("Encumbered");
            Chromium.assertAccessible(phone);
            Chromium.screenshot(phone, "gear-phone");
        }
    }
}
