package tablewright.encounters.fights;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusTest;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;

@QuarkusTest
class RevisedBrowserTest {
    @Test
    void aPlayerCallsAShotAndDisarmsFromThePhoneThenFallsAndWakes() {
        var table =
                new Tabletop("revised").against(foes("ogre", 1)).withTypedDice().inOrder("Mira");
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(table.player);
            var dm = chromium.laptop(table.dm);
            phone.navigate("/fights/" + table.id);

            tap(phone, "An action");
            openSpecialAttacks(phone);
            tap(phone, "Called shot");
            tap(phone, "Longsword (two hands)");
            assertThat(question(phone)).containsText("Call your shot at Ogre.");
            tap(phone, "Expose");
            assertThat(question(phone)).containsText("attack roll");
            table.roll("Mira", 18, 15, 12);
            table.roll("Mira", 3);
            table.roll("Mira", 7);
            assertThat(phone.locator(".log")).containsText("Ogre takes 10 damage");

            table.choose("Mira", "nothing");
            table.choose("Ogre", "end-turn");
            tap(phone, "An action");
            openSpecialAttacks(phone);
            tap(phone, "Disarm");
            tap(phone, "Longsword");
            tap(phone, "Knock it away");
            assertThat(question(phone)).containsText("attack roll");
            table.roll("Mira", 18, 15, 12);
            table.roll("Ogre", 2);
            table.roll("Mira", 3);
            table.roll("Mira", 4);
            dm.navigate("/fights/" + table.id);
            assertThat(dm.locator("#order")).containsText("Greatclub 20 ft. away");

            table.damage("Mira", 20);
            table.damage("Mira", 12);
            assertThat(phone.locator(".log")).containsText("Mira must save to stay conscious");
            table.roll("Mira", 2, 3);
            table.roll("Mira", 2, 19);
            assertThat(phone.locator(".log")).containsText("Mira is stable.");

            dm.navigate(table.group.page("/characters/" + table.character));
            dm.getByText("Let 1d4 hours pass").click();
            assertThat(dm.locator("#vitals")).containsText(Pattern.compile("\\b1\\s*/\\s*30"));
        }
    }

    private static Locator question(Page phone) {
        return phone.locator(".ask:has(h2 .chip:text-is('Mira'))");
    }

    private static void openSpecialAttacks(Page phone) {
        question(phone).getByText("Special attacks").tap();
    }

    private static void tap(Page phone, String option) {
        question(phone)
                .getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(option))
                .first()
                .tap();
    }
}
