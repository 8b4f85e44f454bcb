package tablewright.encounters.fights;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;

@QuarkusTest
class FightBrowserTest {
    private static final int FIRST_LOAD_BYTES = 150_000;

    @Test
    void aDmAndAPlayerFightToTheEndWithAParryFromThePhone() {
        var table = new Tabletop("speed");
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(table.player);
            phone.navigate(table.group.page(""));
            table.against(foes("orc", 1), foes("goblin", 1)).inOrder("Orc", "Mira", "Goblin");
            phone.getByText("Join the fight").tap();
            var dm = chromium.laptop(table.dm);
            dm.navigate("/fights/" + table.id);

            // Everyone types real dice, which also makes the fight the same each time.
            phone.getByText("Standing choices and dice").tap();
            phone.getByLabel("Type in real dice").check();
            button(dm.locator("#order"), "Orc").click();
            dm.getByText("Standing choices and dice").click();
            dm.getByLabel("The same for all creatures").check();
            dm.getByLabel("Type in real dice").check();
            dm.waitForCondition(() -> dm.locator(".htmx-request").count() == 0);

            button(question(dm, "Orc"), "Greataxe").click();
            assertThat(question(phone, "Mira")).containsText("Orc attacks: Greataxe, speed +3.");
            Chromium.screenshot(phone, "fight-phone-defense");
            Chromium.assertAccessible(phone);
            button(question(phone, "Mira"), "Parry with Longsword").tap();
            type(dm, "Orc", "speed roll", 9);

            // The server holds nothing between requests: both pages, and the attack, come back from the database.
            phone.reload();
            dm.reload();
            Chromium.screenshot(phone, "fight-phone-dice");
            tap(phone, "speed roll", 14);
            type(dm, "Orc", "attack roll", 25);
            assertThat(question(dm, "Orc").getByRole(AriaRole.ALERT)).containsText("A d20 shows 1 to 20");
            type(dm, "Orc", "attack roll", 12);
            type(dm, "Orc", "damage", 11);
            tap(phone, "parry", 4);
            assertThat(phone.locator(".log")).containsText("Mira, speed roll: 14 + 2 weapon speed + 3 STR = 19");
            assertThat(phone.locator(".own")).containsText("26/30");

            table.endTurnIfAsked("Orc");

            // Two taps to attack. The orc's bot parries, too slowly, and a critical hit fells it.
            assertThat(question(phone, "Mira")).containsText("What next?");
            Chromium.screenshot(phone, "fight-phone-turn");
            button(question(phone, "Mira"), "Longsword (two hands)").tap();
            button(question(phone, "Mira"), "Orc").tap();
            tap(phone, "speed roll", 18);
            type(dm, "Orc", "speed roll", 2);
            tap(phone, "attack roll", 20);
            phone.getByLabel("Die 1").fill("9");
            phone.getByLabel("Die 2").fill("8");
            button(question(phone, "Mira"), "Enter").tap();
            assertThat(dm.locator(".log")).containsText("Orc dies.");
            assertThat(question(dm, "Mira")).containsText("End turn");
            dm.keyboard().press("e");

            button(dm.locator("#order"), "Goblin").click();
            assertThat(question(dm, "Goblin")).containsText("Scimitar");
            assertThat(dm.locator("#inspector h2")).containsText("Goblin");
            Chromium.screenshot(dm, "fight-dm");
            Chromium.assertAccessible(dm);
            dm.getByLabel("Amount").fill("7");
            dm.keyboard().press("Enter");

            assertThat(phone.locator("h1")).hasText("The party wins");
            assertThat(dm.locator("h1")).containsText("The party wins");
            Chromium.screenshot(phone, "fight-phone-over");
            phone.getByText("The whole log").tap();
            assertThat(phone.locator(".lines")).containsText("Mira takes 4 damage (7 - 3 DR).");
            Chromium.assertAccessible(phone);
        }
    }

    @Test
    void aCrowdedFightFitsALaptopAndLoadsLightly() {
        var table = new Tabletop("speed-revised")
                .against(
                        foes("goblin", 12),
                        foes("veteran", 2),
                        foes("adult-red-dragon", 1),
                        Map.of("creature", "assassin", "hidden", true, "shownAs", "Veshka"));
        table.inOrder("Adult Red Dragon", "Mira").choose("Mira", "action");
        try (var chromium = Chromium.open()) {
            var dm = chromium.laptop(table.dm);
            dm.navigate("/fights/" + table.id);
            Assertions.assertThat(transferred(dm)).isBetween(1, FIRST_LOAD_BYTES);
            button(dm.locator("#order"), "Adult Red Dragon").click();
            dm.getByText("It forces a saving throw").click();
            question(dm, "Adult Red Dragon").getByText("Other actions").click();
            Chromium.screenshot(dm, "fight-dm-crowded");
            Chromium.assertAccessible(dm);
            Assertions.assertThat((Integer) dm.evaluate("document.documentElement.scrollHeight"))
                    .isLessThanOrEqualTo(768);

            var phone = chromium.phone(table.player);
            phone.navigate("/fights/" + table.id);
            Assertions.assertThat(transferred(phone)).isBetween(1, FIRST_LOAD_BYTES);
        }
    }

    @Test
    void aDoubleClickAnswersOneQuestionAndTypingSurvivesAnUpdate() {
        var table = new Tabletop("standard").against(foes("ogre", 2)).inOrder("Mira");
        try (var chromium = Chromium.open()) {
            var page = chromium.laptop(table.player);
            page.navigate("/fights/" + table.id);
            page.getByText("Damage, healing and advantage").click();
            page.getByLabel("Amount").fill("2d4+2");
            table.damage("Mira", 3);
            assertThat(page.locator(".own")).containsText("27/30");
            assertThat(page.getByLabel("Amount")).hasValue("2d4+2");

            button(question(page, "Mira"), "Longsword").dblclick(new Locator.DblclickOptions().setDelay(120));
            assertThat(question(page, "Mira")).containsText("attack whom?");
            Assertions.assertThat(table.log()).noneMatch(line -> line.startsWith("Mira attacks"));
        }
    }

    private static int transferred(Page page) {
        return (Integer) page.evaluate("performance.getEntries().reduce((sum, it) => sum + (it.transferSize ?? 0), 0)");
    }

    private static Locator question(Page page, String who) {
        return page.locator(".ask:has(h2 .chip:text-is('" + who + "'))");
    }

    private static Locator button(Locator within, String name) {
        return within.getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(name))
                .first();
    }

    private static void type(Page page, String who, String purpose, int face) {
        assertThat(question(page, who)).containsText(purpose);
        question(page, who).getByLabel("Die 1").fill(Integer.toString(face));
        question(page, who).getByLabel("Die 1").press("Enter");
    }

    private static void tap(Page phone, String purpose, int face) {
        assertThat(question(phone, "Mira")).containsText(purpose);
        question(phone, "Mira").locator("button[value='" + face + "']").tap();
    }
}
