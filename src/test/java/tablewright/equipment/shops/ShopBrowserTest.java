package tablewright.equipment.shops;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static tablewright.equipment.shops.Shopper.ok;

import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

@QuarkusTest
class ShopBrowserTest {
    @Test
    void thePartySharesLootAndSpendsItInAShop() {
        var group = Group.create("speed");
        var mira = Shopper.join(group, "Mira", "0");
        try (var chromium = Chromium.open()) {
            var laptop = chromium.laptop(group.dm());
            var phone = chromium.phone(mira.player());
            shareLoot(group, laptop, phone);
            goShopping(group, laptop, phone);
        }
    }

    private static void shareLoot(Group group, Page laptop, Page phone) {
        var goblin = Map.of("groups", List.of(Map.of("creature", "goblin")));
        long ambush =
                ok(group.dm().api().body(goblin).post(group.api("/encounters"))).getLong("id");
        laptop.navigate(group.page("/encounters/" + ambush));
        laptop.getByLabel("Coins").fill("120gp 5sp");
        laptop.getByLabel("Search the catalog").fill("arrow");
        laptop.locator("[value=arrow]").click();
        assertThat(laptop.locator("#loot-items")).containsText("20 × Arrow");
        laptop.getByLabel("Unidentified").check();
        laptop.getByLabel("Search the catalog").fill("flame tongue");
        laptop.getByText("Flame Tongue").click();
        laptop.locator("[value='longsword.flame-tongue']").click();
        assertThat(laptop.locator("#loot-items")).containsText("Unidentified");
        laptop.getByText("Start the fight").click();
        laptop.waitForURL("**/fights/*");

        var fight = URI.create(laptop.url()).getPath();
        var foe = ok(group.dm().api().get("/api" + fight)).getString("combatants.find { it.side == 'foes' }.id");
        ok(group.dm()
                .api()
                .body(Map.of("type", "damage", "target", foe, "amount", 50))
                .post("/api" + fight + "/commands"));
        phone.navigate(fight);
        laptop.getByText("Gather the loot").click();
        laptop.getByText("Reveal it").click();
        phone.getByText("Share the loot").click();
        phone.getByLabel("Take all: Arrow").dblclick();
        assertThat(laptop.locator(".loot-items > li")).hasCount(5);
        laptop.getByText("Split the coins").click();
        assertThat(phone.getByText("Split the coins")).hasCount(0);
        assertThat(phone.locator(".loot-items > li")).hasCount(5);
    }

    private static void goShopping(Group group, Page laptop, Page phone) {
        laptop.navigate(group.page("/shops"));
        laptop.getByLabel("Name").fill("The Rusty Nail");
        laptop.getByText("Make the shop").click();
        laptop.getByLabel("Search the catalog").fill("chain mail");
        laptop.locator("[value=chain-mail]").click();
        laptop.locator(".ware:has-text('Chain Mail')").click();
        laptop.getByLabel("Pieces in stock").fill("2");
        laptop.getByText("Save").click();
        laptop.getByLabel("Open to players").check();
        assertThat(laptop.locator(".ware:has-text('Chain Mail')")).containsText("2 left");
        look(laptop, "shop-stock");

        phone.navigate(group.page(""));
        phone.getByText("Go in").click();
        phone.getByLabel("Search").fill("mail");
        phone.locator(".ware:visible").click();
        assertThat(phone.locator("#agree")).hasText("Buy for 75 gp");
        laptop.getByLabel("Markup").fill("20%");
        laptop.getByLabel("Markup").press("Enter");
        assertThat(phone.locator(".ware:visible")).containsText("90 gp");
        phone.locator("#agree").click();
        assertThat(phone.locator(".message")).containsText("now comes to 90 gp");
        phone.getByText("Buy for 90 gp").dblclick();
        assertThat(phone.locator("#done")).hasText("Bought Chain Mail for 90 gp.");
        assertThat(phone.locator(".shop-purse")).hasText("Mira has 30 gp 5 sp");

        phone.locator("nav a:text-is('Sell')").click();
        phone.locator(".ware:has-text('Arrow')").click();
        phone.getByLabel("Quantity").fill("10");
        assertThat(phone.locator("#agree")).hasText("Sell 10 for 2 sp 5 cp");
        phone.locator("#agree").click();
        assertThat(phone.locator(".shop-purse")).hasText("Mira has 30 gp 7 sp 5 cp");

        laptop.getByLabel("Open to players").uncheck();
        assertThat(phone.locator(".empty")).containsText("No shop is open");
    }

    private static void look(Page page, String name) {
        Chromium.screenshot(page, name);
        Chromium.assertAccessible(page);
    }
}
