package tablewright.platform.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Secrets;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

@QuarkusTest
class PageScriptBrowserTest {
    private final Group group = Group.create();
    private final String channel = Secrets.random();

    @Inject
    LiveUpdates live;

    @Test
    void aDoubleTapAppliesOnceAndTheFormCanThenBeUsedAgain() {
        try (var chromium = Chromium.open()) {
            var page = pageWithCounter(chromium, "");
            page.evaluate("() => { count.click(); count.click(); }");
            assertThat(page.locator("output")).hasText("1");
            page.fill("[name=note]", "another");
            page.click("#count");
            assertThat(page.locator("output")).hasText("2");
            Assertions.assertThat(live.revision(channel)).isEqualTo(2);
        }
    }

    @Test
    void aRefusalIsShownUntilDismissedAndLeavesThePageAlone() {
        try (var chromium = Chromium.open()) {
            var page = pageWithCounter(chromium, "?fail=true");
            page.fill("[name=note]", "typed");
            page.click("#count");
            assertThat(page.getByRole(AriaRole.ALERT)).containsText("Not now.");
            assertThat(page.locator("[name=note]")).hasValue("typed");
            assertThat(page.locator("output")).hasText("0");
            page.getByLabel("Dismiss").click();
            assertThat(page.getByRole(AriaRole.ALERT)).hasCount(0);
        }
    }

    @Test
    void aHiddenTabCatchesUpWhenItIsShown() {
        try (var chromium = Chromium.open()) {
            var page = chromium.phone(group.dm());
            page.navigate(group.page(""));
            var setHidden = """
                    value => {
                      Object.defineProperty(document, 'hidden', { value, configurable: true });
                      document.dispatchEvent(new Event('visibilitychange'));
                    }""";
            page.evaluate(setHidden, true);
            var player = group.join();
            assertThat(page.locator("[data-live]")).not().containsText(player.name());
            page.evaluate(setHidden, false);
            assertThat(page.locator("[data-live]")).containsText(player.name());
        }
    }

    @Test
    void aPhoneWithNoNetworkSaysSoKeepsWhatWasTypedAndCatchesUp() {
        try (var chromium = Chromium.open()) {
            var page = chromium.phone(group.dm());
            page.navigate(group.page(""));
            addCounter(page, "");
            page.context().setOffline(true);
            page.fill("[name=note]", "typed");
            page.click("#count");
            assertThat(page.getByRole(AriaRole.ALERT)).containsText("could not be reached");
            assertThat(page.locator("#offline")).isVisible();
            var player = group.join();

            page.context().setOffline(false);

            assertThat(page.locator("[data-live]")).containsText(player.name());
            assertThat(page.locator("#offline")).isHidden();
            assertThat(page.locator("[name=note]")).hasValue("typed");
            page.click("#count");
            assertThat(page.locator("output")).hasText("1");
        }
    }

    @Test
    void aSignInThatEndedWhileThePhoneWasAwayLeadsBackToTheSamePage() {
        try (var chromium = Chromium.open()) {
            var page = chromium.phone(group.dm());
            page.navigate(group.page(""));
            page.context().setOffline(true);
            assertThat(page.locator("#offline")).isVisible();
            group.dm().page().post("/sign-out");

            page.context().setOffline(false);

            page.waitForURL(url -> url.endsWith("/sign-in?next=%2Fcampaigns%2F" + group.id()));
        }
    }

    private Page pageWithCounter(Chromium chromium, String query) {
        var page = chromium.phone(group.dm());
        page.navigate("/");
        addCounter(page, query);
        return page;
    }

    private void addCounter(Page page, String query) {
        page.evaluate("html => htmx.swap('h1', html, { swapStyle: 'afterend', settleDelay: 0 })", """
                <form hx-post="/probes/count/%s" hx-target="find output">
                  <input name="note"> <button id="count">Count</button> <output>0</output>
                </form>""".formatted(
                        channel + query));
    }
}
