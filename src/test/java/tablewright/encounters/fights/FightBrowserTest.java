package tablewright.encounters.fights;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;

@QuarkusTest
class FightBrowserTest {
    private static final int FIRST_LOAD_BYTES = 150_000;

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

    @Test
    void aCommandsAnswerSparesItsSenderAFetchAndASignInThatEndedIsNoticed() {
        var table = new Tabletop("standard").against(foes("ogre", 1)).inOrder("Mira");
        try (var chromium = Chromium.open()) {
            var page = chromium.laptop(table.dm);
            var fetches = new AtomicInteger();
            page.onRequest(request -> fetches.addAndGet(request.url().endsWith("/board") ? 1 : 0));
            page.waitForResponse("**/events*", () -> page.navigate("/fights/" + table.id));
            page.click("#skip");
            assertThat(question(page, "Ogre")).isVisible();
            table.damage("Mira", 3);
            assertThat(page.locator("#order")).containsText("27/30");
            Assertions.assertThat(fetches).hasValue(1);

            page.route("**/events*", Route::abort);
            table.dm.page().post("/sign-out");
            assertThat(page.locator("#offline")).isVisible();
            page.unroute("**/events*");
            page.waitForURL(url -> url.contains("/sign-in?next="));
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
}
