package tablewright.equipment.inventory;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

@QuarkusTest
class InventoryBrowserTest {
    @Test
    void theDmHandsOutGearAndAPlayerManagesItOnAPhone() {
        var group = Group.create();
        var pat = group.join();
        Sheets.add(group, pat, "Mira");
        var mira = Bag.named(group, "Mira");
        mira.does("receive", "coins", "12 gp 1 sp");
        mira.add("explorers-pack", 1);
        mira.add("quiver", 1);
        mira.add("arrow", 25);
        Bag.open(group, Map.of("kind", "mount", "name", "Bess", "item", "mule", "shared", true))
                .add("rations-1-day", 20);
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(pat);
            phone.navigate(group.page("/inventories"));
            var laptop = chromium.laptop(group.dm());
            laptop.navigate(group.page("/inventories"));

            tap(laptop, "Give an item");
            laptop.fill("dialog [name=name]", "+1 rapier");
            assertThat(laptop.locator("#suggestions")).hasValue("rapier.weapon-1");
            laptop.check("dialog [name=unidentified]");
            laptop.check("dialog label:text-is('Mira') input");
            Chromium.screenshot(laptop, "inventory-give");
            tap(laptop, "Give");

            phone.click("li:has-text('Rapier') [data-command]");
            assertThat(phone.locator(".stacks li").first()).containsText("Rapier Main hand Unidentified");
            phone.click(".stack:has-text('Arrow')");
            tap(phone, "Quiver");
            assertThat(phone.locator("dialog .message")).containsText("Quiver has room for only 20 of 25 × Arrow");
            phone.fill("dialog [name=quantity]", "20");
            Chromium.screenshot(phone, "inventory-stack");
            Chromium.assertAccessible(phone);
            tap(phone, "Quiver");
            assertThat(phone.locator(".stack:has-text('Quiver')")).containsText("20 of 20");
            phone.click(".stack:has-text('Explorer')");
            phone.click("dialog [data-type=unpack]");
            phone.click("#purse");
            phone.fill("dialog [name=coins]", "4sp");
            Chromium.screenshot(phone, "inventory-coins");
            phone.keyboard().press("Enter");
            assertThat(phone.locator("#purse")).containsText("11 gp 7 sp");
            Chromium.screenshot(phone, "inventory-phone");

            assertThat(laptop.locator(".holder-cards")).containsText("11 gp 7 sp");
            laptop.check(".stack:has-text('Bedroll') input");
            mira.add("dagger", 1);
            laptop.check(".stack:has-text('Dagger') input");
            Chromium.screenshot(laptop, "inventory-overview");
            Chromium.assertAccessible(laptop);
            tap(laptop, "Move there");
            assertThat(laptop.locator(".card:has-text('Party stash') .stack")).hasCount(2);

            laptop.click("a:text-is('Ledger')");
            laptop.click("li:has-text('4 sp') button");
            assertThat(phone.locator("#purse")).containsText("12 gp 1 sp");
            assertThat(laptop.locator("#ledger li").first()).containsText("Mira got 4 sp");
            Chromium.screenshot(laptop, "inventory-ledger");
        }
    }

    private static void tap(Page page, String button) {
        page.click("button:text-is('" + button + "')");
    }
}
