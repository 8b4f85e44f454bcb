package tablewright.bestiary;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

@QuarkusTest
class CreatureBrowserTest {
    @Test
    void aDmFindsACreatureCopiesItAndGivesItFireBreath() {
        var group = Group.create("speed");
        try (var chromium = Chromium.open()) {
            var page = chromium.laptop(group.dm());
            page.navigate(group.page("/creatures"));
            page.locator("[name=q]").pressSequentially("gob");
            page.locator("[name=size]").selectOption("small");
            assertThat(page.locator("#found tbody a")).hasText(new String[] {"Goblin"});
            lookAt(page, "creatures");

            page.locator("#found a").click();
            page.getByText("Copy and edit").click();
            page.locator("[name=name]").fill("Ember Goblin");
            page.getByText("+ Trait or action").click();
            page.locator("#picker input").fill("fire breath hound");
            page.keyboard().press("Enter");
            assertThat(page.locator("#preview")).containsText("Fire Breath (Recharge 5-6)");
            var difficulty = page.getByLabel("DC", new Page.GetByLabelOptions().setExact(true));
            difficulty.fill("hot");
            page.locator("[type=submit]").click();
            assertThat(page.locator("#fault")).containsText("Fire Breath › What happens › Saving throw › DC");
            assertThat(difficulty).isFocused();
            lookAt(page, "creature-editor");

            difficulty.fill("DC 11");
            page.locator("[data-field='attacks.1'] > .tools > [data-remove]").click();
            page.locator("[type=submit]").click();
            var block = page.locator(".creature-block:visible");
            assertThat(block.locator("h1")).hasText("Ember Goblin");
            assertThat(block).containsText("DC 11");
            assertThat(block).not().containsText("Shortbow");
            page.getByLabel("Show the reasons").check();
            assertThat(block.getByText("AC 15 in plain 5e")).isVisible();
            lookAt(page, "creature");
            page.getByLabel("Plain 5e original").check();
            assertThat(block).containsText("AC 15 (leather armor, shield)");

            page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
            assertThat(page.getByLabel("Show the reasons")).isHidden();
            assertThat(page.locator(".srd-credit")).isVisible();
        }
    }

    private static void lookAt(Page page, String name) {
        page.setViewportSize(390, 844);
        Chromium.screenshot(page, name + "-phone");
        Chromium.assertAccessible(page);
        page.setViewportSize(1366, 768);
        Chromium.screenshot(page, name);
        Chromium.assertAccessible(page);
    }
}
