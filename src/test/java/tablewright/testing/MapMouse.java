package tablewright.testing;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Position;
import tablewright.encounters.maps.Squares;

/** Points at the squares of the map on a page, by their names. */
public final class MapMouse {
    private MapMouse() {}

    public static void drag(Page page, String from, String to) {
        var sheet = page.locator(".map-sheet");
        sheet.hover(new Locator.HoverOptions().setPosition(middleOf(page, from)));
        page.mouse().down();
        sheet.hover(new Locator.HoverOptions().setPosition(middleOf(page, to)));
        page.mouse().up();
    }

    public static Position middleOf(Page page, String label) {
        var square = Squares.read(label);
        // In one step, because each saved stroke replaces the drawing, and a replaced one has no scale.
        double pixels =
                ((Number) page.evaluate("document.querySelector('.map-ground').getScreenCTM().a")).doubleValue();
        return new Position((square.x() + 0.5) * pixels, (square.y() + 0.5) * pixels);
    }
}
