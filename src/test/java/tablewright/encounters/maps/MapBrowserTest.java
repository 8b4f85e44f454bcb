package tablewright.encounters.maps;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.is;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.Chromium;
import tablewright.testing.Group;
import tablewright.testing.MapMouse;

@QuarkusTest
class MapBrowserTest {
    @Test
    void theDmPaintsPlacesAndUploadsWithoutEverSaving() {
        var group = Group.create();
        long mira = Sheets.add(group, group.dm(), "Mira");
        var path = "/encounters/"
                + group.dm().api().body("{}").post(group.api("/encounters")).path("id");
        try (var chromium = Chromium.open()) {
            var page = chromium.laptop(group.dm());
            page.navigate(group.page(path));
            page.getByText("Add a map").click();
            page.waitForURL("**/map");

            MapMouse.drag(page, "G8", "B2");
            page.getByLabel("Wall").check();
            MapMouse.drag(page, "D1", "H1");
            page.getByLabel("Rectangles").check();
            page.getByLabel("Mud").check();
            MapMouse.drag(page, "E3", "F4");
            assertThat(page.locator(".map-ground path[fill]")).hasCount(2);

            page.getByLabel("Background image").setInputFiles(new FilePayload("cave.webp", "image/webp", webp(page)));
            assertThat(page.getByLabel("Squares across the image")).hasValue("20");
            Chromium.assertAccessible(page);
        }
        group.dm()
                .api()
                .get(group.api(path))
                .then()
                .body("map.paint.wall", contains("D1:H1"), "map.paint.mud", contains("E3:F3", "E4:F4"))
                .body("characterSquares", is(Map.of(Long.toString(mira), "B2")), "map.image.down", is(10f));
    }

    @Test
    void aPlayerMovesByTouchAndFlanksWhileTheDmAndTheTvFollow() {
        var group = Group.create();
        try (var chromium = Chromium.open()) {
            var laptop = chromium.laptop(group.dm());
            laptop.navigate(group.page("/rules"));
            laptop.check("[value=flanking]");
            laptop.click("#save-rules");
            assertThat(laptop.locator("#verdict")).containsText("Saved A mix");

            var guard = Map.<String, Object>of(
                    "creature", "guard", "side", "party", "surprised", true, "squares", List.of("H4"));
            var skirmish = Skirmish.start(group, 30, List.of(guard));
            var phone = chromium.phone(skirmish.player());
            var tv = chromium.laptop(group.dm());
            phone.navigate(skirmish.page());
            laptop.navigate(skirmish.page());
            tv.navigate(group.page("/tv"));
            for (var page : List.of(phone, laptop, tv)) Chromium.assertAccessible(page);

            phone.locator(".map-sheet").tap(new Locator.TapOptions().setPosition(MapMouse.middleOf(phone, "E4")));
            assertThat(token(laptop, "Mira")).hasAttribute("data-y", "3");
            assertThat(token(tv, "Mira")).hasAttribute("data-y", "3");

            phone.locator(".ask [value=attack-0]").tap();
            assertThat(phone.locator(".log")).containsText("advantage: flanking");
            assertThat(laptop.locator(".log")).containsText("advantage: flanking");

            phone.locator(".map-view").evaluate("view => view.scrollTo(300, 200)");
            MapMouse.drag(laptop, "G4", "J7");
            assertThat(token(phone, "Brute")).hasAttribute("data-x", "8");
            Assertions.assertThat(phone.locator(".map-view").evaluate("view => view.scrollLeft"))
                    .isEqualTo(300);
        }
    }

    private static Locator token(Page page, String name) {
        return page.locator(".map .token[data-name=" + name + "]");
    }

    /** The JDK cannot write this format, and the browser can. */
    private static byte[] webp(Page page) {
        var url = (String) page.evaluate("document.createElement('canvas').toDataURL('image/webp')");
        return Base64.getDecoder().decode(url.substring("data:image/webp;base64,".length()));
    }
}
