package tablewright.encounters.fights;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;

import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;

/** The DM runs a fight under every house rule without the mouse, while a player follows on a phone. */
@QuarkusTest
class RunningItBrowserTest {

    private static void press(Page page, String... keys) {
        for (String key : keys) page.keyboard().press(key);
    }

    private static void assertFitsTheWindow(Page page) {
        Assertions.assertThat((Integer) page.evaluate("document.documentElement.scrollHeight"))
                .isLessThanOrEqualTo(768);
    }

    @Test
    void fromAGroupAttackToTheXpByKeyboard() {
        var table = new Tabletop("all")
                .against(foes("goblin", 3), Map.of("creature", "wolf", "count", 2, "wave", "The pack"));
        table.command("join", "creature", "hill-giant", "side", "party");
        table.inOrder("Goblin 1", "Goblin 2", "Goblin 3", "Mira", "Hill Giant");
        table.command("temporary-hit-points", "target", table.idOf("Mira"), "amount", 200);
        table.command("settings", "target", table.idOf("Mira"), "standing", List.of("defense=none"));
        table.choose("Mira", "action");
        try (var chromium = Chromium.open()) {
            var dm = chromium.laptop(table.dm);
            dm.navigate("/fights/" + table.id);
            var phone = chromium.phone(table.player);
            phone.navigate("/fights/" + table.id);
            assertFitsTheWindow(dm);

            press(dm, "g", "ArrowRight", "2");
            assertThat(dm.locator(".log")).containsText(Pattern.compile("Goblin 1 attacks Hill Giant.*Shortbow"));
            assertThat(phone.locator(".ask")).containsText("Longsword");
            phone.getByText("Special attacks").tap();

            press(dm, "n");
            assertThat(phone.locator("#order")).containsText("Wolf 2");
            press(dm, "a");
            dm.getByLabel("Creature").pressSequentially("bugbear");
            assertThat(dm.locator("#matches button").first()).containsText("Bugbear");
            Chromium.assertAccessible(dm);
            press(dm, "Enter", "Enter");
            assertThat(phone.locator("#order")).containsText("Bugbear");

            press(dm, "Escape", "c");
            assertThat(dm.getByLabel("Effect")).isFocused();
            dm.keyboard().type("Poi");
            press(dm, "Tab", "Tab", "Enter");
            assertThat(phone.locator(".own")).containsText("Poisoned");

            press(dm, "Escape", "m", "s");
            dm.locator("[name=dc]").fill("40");
            dm.locator("#tool-s [name=amount]").fill("300");
            dm.locator("[data-tick=foes]").press("Enter");
            Chromium.assertAccessible(dm);
            assertFitsTheWindow(dm);
            dm.locator("[name=dc]").press("Enter");

            assertThat(dm.locator(".verdict")).containsText("worth 450 XP");
            Chromium.assertAccessible(dm);
            press(dm, "Escape", "x");
            assertThat(phone.locator(".verdict")).containsText("gains 450 XP");
            Chromium.assertAccessible(phone);

            String sheet = table.group.page("/characters/" + table.character);
            phone.navigate(sheet);
            assertThat(phone.locator("#status")).containsText("1,350 XP");
            dm.navigate(sheet);
            dm.getByText("Add an effect").click();
            dm.locator("[value=add-effect]:text-is('Add')").click();
            assertThat(phone.locator("#status")).containsText("Exhaustion 1");
            dm.getByLabel("Exhaustion 1: end it").click();
            assertThat(dm.locator("#status")).not().containsText("Exhaustion");
            dm.getByLabel("Poisoned: end it").click();
            assertThat(phone.locator("#status")).not().containsText("Poisoned");
        }
    }

    @Test
    void aLineOfTheLogOpensItsRule() {
        var table = new Tabletop("all").against(foes("ogre", 1));
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(table.player);
            phone.navigate("/fights/" + table.id);

            var rulebook =
                    phone.waitForPopup(() -> phone.getByText("Mira, initiative").tap());

            assertThat(rulebook.locator("#rule")).containsText("nitiative");
        }
    }
}
