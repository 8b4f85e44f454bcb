package tablewright.platform.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.is;

import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.Chromium;
import tablewright.testing.Group;

/** The places where somebody without a mouse is most easily stranded. */
@QuarkusTest
class KeyboardBrowserTest {
    private final Group group = Group.create();

    @Test
    void theDmPaintsBuildsAndShopsWithoutLosingTheFocus() {
        long mira = Sheets.add(group, group.dm(), "Mira");
        try (var chromium = Chromium.open()) {
            var page = chromium.laptop(group.dm());
            placeATokenAndPaint(page, mira);
            turnAPageOfTheBuilder(page);
            browseAShopWhileItIsStocked(page);
        }
    }

    private void placeATokenAndPaint(Page page, long mira) {
        var plan = Map.of("map", Map.of("width", 8, "height", 8), "characterSquares", Map.of(mira, "B2"));
        var path = "/encounters/"
                + group.dm().api().body(plan).post(group.api("/encounters")).path("id");
        page.navigate(group.page(path + "/map"));

        page.getByLabel("Layer terrains").press("Tab");
        press(page, "t", "Enter", "ArrowRight");
        assertThat(page.locator(".map-caption")).hasText("C2 · Enter puts Mira here.");
        press(page, "Enter", "ArrowDown", "Shift+Tab", "Shift+Tab", "Space", "Shift+Tab", "ArrowDown", "ArrowDown");
        press(page, "Tab", "Tab", "Tab");
        page.keyboard().down("Shift");
        press(page, "ArrowRight", "ArrowDown");
        page.keyboard().up("Shift");

        assertThat(page.locator(".map-ground path[fill]")).hasCount(1);
        group.dm()
                .api()
                .get(group.api(path))
                .then()
                .body("map.paint.wall", contains("C3:D3", "C4:D4"))
                .body("characterSquares", is(Map.of(Long.toString(mira), "C2")));
    }

    private void turnAPageOfTheBuilder(Page page) {
        page.navigate(group.page("/characters/build"));
        page.locator(".guide-bar button").press("Enter");

        assertThat(page.locator(".steps :focus")).hasText("Class");
    }

    private void browseAShopWhileItIsStocked(Page page) {
        var shop = "/shops/"
                + group.dm()
                        .api()
                        .body(Map.of("name", "The Rusty Nail", "open", true))
                        .post(group.api("/shops"))
                        .path("id");
        stock(shop, "dagger");
        page.navigate(group.page(shop));
        var dagger = page.locator(".ware:has-text('Dagger')");

        dagger.press("Enter");
        assertThat(page.locator("dialog[open]")).containsText("Dagger");
        stock(shop, "club");
        assertThat(page.locator(".ware")).hasCount(2);
        press(page, "Escape");
        assertThat(dagger).isFocused();

        stock(shop, "mace");
        assertThat(page.locator(".ware")).hasCount(3);
        assertThat(dagger).isFocused();
    }

    private void stock(String shop, String item) {
        group.dm()
                .api()
                .body(Map.of("item", item))
                .post(group.api(shop + "/wares"))
                .then()
                .statusCode(200);
    }

    private static void press(Page page, String... keys) {
        List.of(keys).forEach(page.keyboard()::press);
    }
}
