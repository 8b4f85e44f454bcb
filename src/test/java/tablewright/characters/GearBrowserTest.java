package tablewright.characters;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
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

            // The sheet's answer to the first change arrives late, when the inventory already shows the second.
            var late = new ArrayList<Runnable>();
            phone.route(
                    "**/status?*",
                    route -> {
                        var answer = route.fetch();
                        late.add(() -> route.fulfill(new Route.FulfillOptions().setResponse(answer)));
                    },
                    new Page.RouteOptions().setTimes(1));
            gear.equip("chain-shirt.torso");
            phone.waitForCondition(() -> !late.isEmpty());
            gear.equip("plate-armor.helmet");
            assertThat(phone.locator("#inventory")).containsText("Encumbered");
            late.forEach(Runnable::run);

            assertThat(phone.locator(".body .armored text")).hasText(new String[] {"8", "8", "3"});
            Chromium.assertAccessible(phone);
            Chromium.screenshot(phone, "gear-phone");
        }
    }
}
