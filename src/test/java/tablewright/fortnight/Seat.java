package tablewright.fortnight;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import tablewright.testing.Chromium;

/** One person's browser, which counts their taps and keys. */
final class Seat {
    /** Pictures come from the embedded database, which starts empty, so that its names need no random ending. */
    static final boolean IS_PICTURED = System.getenv("TABLEWRIGHT_DB_URL") == null;

    final Page page;
    private int taps;

    Seat(Page page) {
        this.page = page;
    }

    /** The first button or link in view whose name starts so. */
    void press(String name) {
        press(page.locator("body"), name);
    }

    void press(Locator within, String name) {
        var start = new Locator.GetByRoleOptions().setName(Pattern.compile("^" + name));
        var control = within.getByRole(AriaRole.BUTTON, start)
                .or(within.getByRole(AriaRole.LINK, start))
                .first();
        awaitScripts(control);
        control.click();
        taps++;
    }

    /** Presses something that leads to another page, and waits until that one is ready. */
    void follow(String name, String heading) {
        press(name);
        assertThat(page.locator("h1").first()).containsText(heading);
        page.waitForLoadState();
    }

    void type(String label, String text) {
        field(label).fill(text);
    }

    Locator field(String label) {
        return page.getByLabel(Pattern.compile("^\\s*" + label))
                .filter(new Locator.FilterOptions().setVisible(true))
                .first();
    }

    void sees(String selector, String text) {
        assertThat(page.locator(selector)).containsText(text);
    }

    void doesInTaps(int expected, Runnable deed) {
        int before = taps;
        deed.run();
        Assertions.assertThat(taps - before).as("taps").isEqualTo(expected);
    }

    /** The open question of a fight that is put to this combatant and has these words. */
    Locator question(String who, String words) {
        return page.locator(".ask:has(h2 .chip:text-is('" + who + "')):has(h2:has-text('" + words + "'))");
    }

    void answer(String who, String words, String option) {
        var question = question(who, words);
        settle(question, () -> press(question, option));
    }

    void answerByKey(String who, String words, String key) {
        settle(question(who, words), () -> page.keyboard().press(key));
        taps++;
    }

    /** Types real dice into a fight. A phone has a button for each face of a single die. */
    void roll(String who, String purpose, int... faces) {
        var question = question(who, purpose);
        settle(question, () -> {
            if (question.locator(".faces").count() > 0) press(question, faces[0] + "$");
            else typeDice(question, faces);
        });
    }

    /** Types real dice outside a fight, into the form that asks with these words. */
    void rollFor(String purpose, int... faces) {
        var form = page.locator("form:visible:has([aria-label^='Die 1']):has-text('" + purpose + "')");
        typeDice(form, faces);
        assertThat(form).hasCount(0);
    }

    private static void typeDice(Locator form, int... faces) {
        var dice = form.locator("[aria-label^='Die ']");
        assertThat(dice).hasCount(faces.length);
        for (int i = 0; i < faces.length; i++) dice.nth(i).fill(Integer.toString(faces[i]));
        dice.last().press("Enter");
    }

    /** The next question may read the same, so this one has to be gone first. */
    private void settle(Locator question, Runnable answer) {
        awaitScripts(question);
        String id = question.getAttribute("id");
        answer.run();
        assertThat(page.locator("[id='" + id + "']")).hasCount(0);
    }

    /** A page that is still arriving shows its controls before its scripts have taken them over. */
    private void awaitScripts(Locator control) {
        control.waitFor();
        page.waitForLoadState();
    }

    void looksRight() {
        Chromium.assertAccessible(page);
    }

    /** Saves what the window shows as target/screenshots/manual-NAME.png. */
    void poseFor(String name) {
        if (!IS_PICTURED) return;
        page.mouse().move(0, 0);
        page.screenshot(new Page.ScreenshotOptions()
                .setAnimations(ScreenshotAnimations.DISABLED)
                .setPath(Path.of("target", "screenshots", "manual-" + name + ".png")));
    }
}
