package tablewright.encounters.fights;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;
import static tablewright.encounters.fights.Tabletop.ok;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;

@QuarkusTest
class ArmsBrowserTest {
    @Test
    void aPlayerDeploysAPaviseSupportsACrossbowAndSweepsWithAManeuver() {
        var table = korragAgainstTwoOgres();
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(table.player);
            phone.navigate("/fights/" + table.id);

            tap(phone, "Other actions", "Raise Shield: deploy the Pavise");
            tap(phone, "the front");
            tap(phone, "Bonus action", "Support the weapon");
            assertThat(phone.locator(".log")).containsText("Korrag supports a weapon on the pavise");
            table.choose("Korrag", "end-turn");
            table.choose("Ogre 1", "attack-0");
            table.command("answer", "question", table.state().getString("questions[0].id"), "choice", "yes");
            table.roll("Ogre 1", 15, 15);
            table.roll("Ogre 1", 5, 5);
            table.roll("Korrag", 3);
            assertThat(phone.locator("#order")).containsText("Pavise deployed, facing the front: 9 HP");
            table.endTurnIfAsked("Ogre 1");
            table.choose("Ogre 2", "end-turn");

            tap(phone, "Special attacks");
            Chromium.screenshot(phone, "arms-phone-turn");
            tap(phone, "Maneuver: Guard");
            tap(phone, "Ogre 1");
            tap(phone, "A hit die");
            assertThat(question(phone)).containsText("Use a property of the weapon too?");
            Chromium.screenshot(phone, "arms-phone-property");
            tap(phone, "Sweep");
            assertThat(phone.locator("#order")).containsText("1 temporary block");
            assertThat(phone.locator("#order")).containsText("1d8 of Hit Dice spent");
        }
    }

    private static Tabletop korragAgainstTwoOgres() {
        var table = new Tabletop("speed");
        ok(table.dm
                .api()
                .body(Map.of(
                        "options",
                        Map.of("weapon-proficiency", "block"),
                        "addOns",
                        Map.of("block-pool", true, "weapon-maneuvers", true)))
                .patch(table.group.api("/rules")));
        var sheet = Map.of(
                "name",
                "Korrag",
                "level",
                3,
                "maxHitPoints",
                30,
                "abilities",
                Map.of("str", 16, "dex", 10, "con", 14, "int", 10, "wis", 10, "cha", 10),
                "worn",
                Map.of("shields", List.of("pavise")),
                "attacks",
                List.of(Map.of("weapon", "crossbow-heavy"), Map.of("weapon", "greatsword")));
        long korrag = ok(table.player.api().body(sheet).post(table.group.api("/characters/paper")))
                .getLong("id");
        table.id = ok(table.dm
                        .api()
                        .body(Map.of("party", List.of(Map.of("character", korrag)), "foes", List.of(foes("ogre", 2))))
                        .post(table.group.api("/fights")))
                .getLong("id");
        table.command("settings", "allCreatures", true, "typesDice", true, "standing", List.of());
        var standing = List.of("block-point=keep", "weapon-property=ask");
        table.command("settings", "target", table.idOf("Korrag"), "typesDice", true, "standing", standing);
        return table.inOrder("Korrag", "Ogre 1", "Ogre 2");
    }

    private static Locator question(Page phone) {
        return phone.locator(".ask:has(h2 .chip:text-is('Korrag'))");
    }

    private static void tap(Page phone, String... buttons) {
        for (String name : buttons) {
            question(phone)
                    .getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(name))
                    .first()
                    .tap();
        }
    }
}
