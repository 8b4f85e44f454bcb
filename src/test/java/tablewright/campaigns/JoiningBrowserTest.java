package tablewright.campaigns;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import io.quarkus.test.junit.QuarkusTest;
import java.net.URI;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;
import tablewright.testing.Group;
import tablewright.testing.Person;

@QuarkusTest
class JoiningBrowserTest {
    @Test
    void aDmStartsACampaignAndAPlayerJoinsFromAPhone() {
        var dana = Person.create("Dana");
        var robin = Person.uniqueName("Robin");
        try (var chromium = Chromium.open()) {
            var laptop = chromium.laptop();
            laptop.navigate("/");
            look(laptop, "sign-in");
            laptop.getByLabel("Your name").fill(dana.name());
            laptop.getByLabel("Password").fill(dana.password());
            press(laptop, "Sign in");
            laptop.waitForURL("/");
            laptop.getByLabel("Name", new Page.GetByLabelOptions().setExact(true))
                    .fill("The Salt Road");
            press(laptop, "Create campaign");
            laptop.getByText("Invite players").click();
            var invitation = URI.create(laptop.getByRole(AriaRole.TEXTBOX).inputValue());

            var phone = chromium.phone();
            phone.navigate(invitation.getPath());
            phone.getByLabel("Your name").fill(dana.name());
            phone.getByLabel("Password").fill("long enough");
            press(phone, "Join");
            assertThat(phone.getByRole(AriaRole.ALERT)).containsText("is taken");
            assertThat(phone.getByLabel("Password")).hasValue("long enough");
            look(phone, "join-phone");
            phone.getByLabel("Your name").fill(robin);
            press(phone, "Join");
            assertThat(phone.locator("h1")).hasText("The Salt Road");

            assertThat(laptop.locator("#roster")).containsText(robin);
            look(laptop, "people");
            press(laptop, "Reset password");
            assertThat(laptop.locator("#password-link")).containsText(robin);
            laptop.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
            look(laptop, "password-link-dark");
            press(laptop, "Done");
            assertThat(laptop.locator("#roster")).isVisible();
            laptop.setViewportSize(390, 844);
            look(laptop, "people-dark-phone");
            laptop.setViewportSize(1366, 768);
            laptop.navigate("/account");
            look(laptop, "account-dark");
            laptop.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT));
            laptop.navigate("/");
            look(laptop, "start");
        }
    }

    @Test
    void aPageThatLostItsStreamSaysSoAndCatchesUp() {
        var group = Group.create();
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(group.dm());
            phone.route("**/events?*", route -> route.abort());
            phone.navigate(group.page(""));
            assertThat(phone.locator("#offline")).isVisible();
            var player = group.join();
            phone.unroute("**/events?*");
            assertThat(phone.locator("[data-live]")).containsText(player.name());
            assertThat(phone.locator("#offline")).isHidden();

            group.dm().page().post("/sign-out");
            phone.waitForURL(url -> url.contains("/sign-in?next=%2Fcampaigns"));
        }
    }

    @Test
    void aRetryAfterALostAnswerAppliesOnce() {
        var dana = Person.create("Dana");
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(dana);
            phone.navigate("/");
            phone.route(
                    "**/campaigns",
                    route -> {
                        route.fetch();
                        route.abort();
                    },
                    new Page.RouteOptions().setTimes(1));
            phone.locator("[name=name]").fill("The Salt Road");
            press(phone, "Create campaign");
            assertThat(phone.getByRole(AriaRole.ALERT)).containsText("could not be reached");
            dana.api().get("/api/campaigns").then().body("size()", equalTo(1));
            press(phone, "Create campaign");
            assertThat(phone.locator("h1")).hasText("The Salt Road");
            dana.api().get("/api/campaigns").then().body("size()", equalTo(1));
        }
    }

    @Test
    void aFirstLoadIsSmall() {
        var group = Group.create();
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(group.dm());
            phone.navigate(group.page("/people"));
            var bytes = (Integer) phone.evaluate(
                    "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)");
            Assertions.assertThat(bytes).isBetween(10_000, 150_000);
        }
    }

    private static void press(Page page, String button) {
        page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(button))
                .click();
    }

    private static void look(Page page, String name) {
        Chromium.screenshot(page, name);
        Chromium.assertAccessible(page);
    }
}
