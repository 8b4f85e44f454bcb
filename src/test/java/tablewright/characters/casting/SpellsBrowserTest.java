package tablewright.characters.casting;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

@QuarkusTest
class SpellsBrowserTest {
    @Test
    void aDmWritesASpellAndAPlayerPreparesAndCastsIt() {
        var group = Group.create("revised");
        var player = group.join();
        long id = Sheets.build(group, player, CastingTest.order("Mira", "cleric", 5));
        try (var chromium = Chromium.open()) {
            var dm = chromium.laptop(group.dm());
            dm.navigate(group.page("/spells"));
            dm.locator("[name=q]").fill("shield of");
            assertThat(dm.locator("#found tbody a")).hasCount(1);
            dm.locator("#found a").click();
            dm.getByText("Copy and edit").click();
            dm.locator("[name=name]").fill("Dawn Ward");
            dm.locator("[data-field=outcomes] > .add").click();
            dm.locator("#picker input").fill("grant");
            dm.keyboard().press("Enter");
            dm.locator("[name$='.grant.amount']").fill("7");
            assertThat(dm.locator("#preview")).containsText("gains 7 temporary hit points");
            dm.locator("[type=submit]").click();
            assertThat(dm.locator("h1")).hasText("Dawn Ward");

            var phone = chromium.phone(player);
            phone.navigate(group.page("/characters/" + id + "/spells"));
            phone.locator("[name=spell]:checked").first().uncheck();
            phone.getByRole(AriaRole.CHECKBOX, new Page.GetByRoleOptions().setName("Dawn Ward"))
                    .check();
            phone.locator(".tally [type=submit]").first().click();
            assertThat(phone.locator(".spell-choice > summary").first()).containsText("Dawn Ward");
            phone.getByText("Back to the sheet").click();
            phone.locator("#spell-bless summary").click();
            assertThat(phone.locator("#spell-bless")).containsText("+1d4");
            phone.getByLabel("Cast Dawn Ward").click();
            assertThat(phone.locator(".docked").first()).containsText("Mira gains 7 temporary hit points");
            Chromium.screenshot(phone, "spells-tab-phone");
            Chromium.assertAccessible(phone);
        }
    }
}
