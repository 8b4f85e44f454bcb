package tablewright.fortnight;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.net.URI;
import tablewright.testing.Chromium;
import tablewright.testing.Person;

/** The group: Marta runs the game from a laptop, Priya plays on a light phone and Jonas on a dark one. */
final class Friends {
    static final String PASSWORD = "a long enough password";

    final Seat dm;
    final Seat priya;
    final Seat jonas;

    /** The paths of the campaign's home page and of the two sheets, once they exist. */
    String home = "";

    String ilvane = "";
    String brannoc = "";

    Friends(Chromium chromium) {
        dm = new Seat(chromium.laptop());
        priya = new Seat(chromium.phone());
        jonas = new Seat(chromium.phone());
        jonas.page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    }

    static String accountName(String firstName) {
        return Seat.IS_PICTURED ? firstName : Person.uniqueName(firstName);
    }

    static String pathOf(Seat seat) {
        return URI.create(seat.page.url()).getPath();
    }

    void goHome(Seat seat) {
        seat.page.navigate(home);
    }
}
