package tablewright.downtime;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.SelectOption;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.testing.Chromium;
import tablewright.testing.Group;
import tablewright.testing.Rule;

/** Each activity from a player's phone to the changed sheet, with the DM at a laptop. */
@QuarkusTest
class DowntimeBrowserTest {
    private static Locator button(Page page, String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name))
                .first();
    }

    private static void choose(Page phone, Town town, String activity) {
        phone.navigate(town.group().page("/downtime"));
        button(phone, "New request").click();
        phone.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(activity))
                .click();
    }

    private static void advance(Page dm, String days, String previewed) {
        dm.locator("[name=days]").fill(days);
        assertThat(dm.locator("#days-preview")).containsText(previewed);
        button(dm, "Advance to").click();
    }

    private static void roll(Page phone, String whose, int... faces) {
        for (int die = 1; die <= faces.length; die++) {
            phone.getByLabel("Die " + die + " of " + whose).fill(Integer.toString(faces[die - 1]));
        }
        button(phone, "Enter").click();
    }

    @Test
    void training() {
        var town = Town.under("revised").rich("300 gp");
        town.ownDice(town.mira());
        try (var chromium = Chromium.open()) {
            var dm = chromium.laptop(town.dm());
            dm.navigate(town.group().page("/downtime"));
            var phone = chromium.phone(town.player());
            choose(phone, town, "Training");
            phone.getByLabel("What to learn").selectOption("language:elvish");
            phone.getByLabel("Instructor").fill("Old Olga");
            assertThat(phone.locator(".forecast")).containsText("2d6+6 workweeks at 5 gp a workweek");
            assertThat(phone.locator(".forecast svg")).isVisible();
            Chromium.assertAccessible(phone);
            button(phone, "Submit to the DM").click();

            assertThat(dm.locator("nav .badge")).containsText("1");
            button(dm, "Change terms").click();
            dm.getByLabel("Price, a workweek").fill("3 gp");
            button(dm, "Offer these terms").click();
            assertThat(phone.locator(".request")).containsText("Price: 3 gp a workweek");
            button(phone, "Accept").click();
            roll(phone, "2d6", 1, 2);
            assertThat(phone.locator(".timeline")).containsText("Busy until 15 February");

            advance(dm, "9 workweeks", "Final check on 15 February");
            roll(phone, "1d20", 17);
            assertThat(phone.locator(".request")).containsText("Succeeded");
            assertThat(phone.locator(".agenda")).containsText("228 gp");
            phone.navigate(town.sheet(town.mira()).path());
            assertThat(phone.locator("#sheet")).containsText(Pattern.compile("Languages\\W*Elvish"));
        }
    }

    @Test
    @Rule("revised.learning.source")
    void learningASpell() {
        var group = Group.create("revised");
        var player = group.join();
        var abilities = Map.of("str", 8, "dex", 14, "con", 12, "int", 16, "wis", 12, "cha", 10);
        var wizard = Map.of(
                "name",
                "Ilse",
                "race",
                "human",
                "classes",
                List.of(Map.of("class", "wizard", "level", 3)),
                "abilities",
                abilities);
        long ilse = player.api()
                .body(wizard)
                .post(group.api("/characters"))
                .jsonPath()
                .getLong("id");
        var town = new Town(group, player, ilse).rich("200 gp").ownDice(ilse);
        town.post(
                        player,
                        "/requests",
                        Map.of("character", ilse, "activity", "spell-learning", "subject", "wizard:knock"))
                .body("detail", equalTo("Source is required."));
        try (var chromium = Chromium.open()) {
            var dm = chromium.laptop(town.dm());
            dm.navigate(group.page("/downtime"));
            var phone = chromium.phone(player);
            choose(phone, town, "Learning a spell");
            assertThat(phone.locator("option[value='wizard:fireball']"))
                    .hasText("Fireball (too high a level to cast yet)");
            phone.getByLabel("What to learn").selectOption("wizard:knock");
            phone.getByLabel("Source").fill("A water-stained scroll");
            assertThat(phone.locator(".forecast")).containsText("2 workweeks for 100 gp, then a DC 12");
            button(phone, "Submit to the DM").click();

            button(dm, "Approve").click();
            advance(dm, "10", "Final check on 11 January");
            roll(phone, "1d20", 19);
            assertThat(phone.locator(".request")).containsText("Ilse masters Knock.");
            phone.navigate(town.sheet(ilse).path());
            assertThat(phone.locator("#sheet")).containsText("Learned in downtime: Knock");
            org.assertj.core.api.Assertions.assertThat(
                            town.sheet(ilse).figures().creature().talents().chosenFor("spells"))
                    .contains("wizard:knock");
        }
    }

    @Test
    void surgery() {
        var town = Town.under("acless");
        var patientsPlayer = town.group().join();
        long bram = Sheets.add(town.group(), patientsPlayer, "Bram");
        town.disable(bram, "left-foot");
        town.ownDice(town.mira());
        town.dm().api().body(Map.of("item", "surgery-tools")).post("/api/characters/" + town.mira() + "/items");
        try (var chromium = Chromium.open()) {
            var dm = chromium.laptop(town.dm());
            dm.navigate(town.group().page("/downtime"));
            var phone = chromium.phone(town.player());
            choose(phone, town, "Surgery");
            phone.locator("[name=surgeon]").selectOption(new SelectOption().setLabel("Mira (+0)"));
            assertThat(phone.locator(".forecast")).containsText("tools: from Mira");
            button(phone, "Submit to the DM").click();

            var patient = chromium.phone(patientsPlayer);
            patient.navigate(town.group().page("/downtime"));
            assertThat(patient.locator(".forecast")).containsText("to drop to 0");
            button(patient, "Consent").click();
            button(dm, "Approve").click();
            button(phone, "Begin the operation").click();
            roll(phone, "Mira", 19);
            assertThat(phone.locator(".question")).containsText("anesthesia bonus");
            roll(phone, "Mira", 2);
            button(phone, "Make the next check").click();
            roll(phone, "Mira", 20);
            assertThat(patient.locator(".request")).containsText("The surgery succeeds");

            patient.navigate(town.sheet(bram).path());
            assertThat(patient.locator("#sheet")).containsText("Left foot wounded");
            dm.onDialog(Dialog::accept);
            button(dm, "Undo").click();
            assertThat(patient.locator("#sheet")).containsText("Left foot disabled");
        }
    }
}
