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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;

@QuarkusTest
class RevisedWeaponsBrowserTest {
    @Test
    void aPlayerShootsLoadsAndCracksAWhipFromThePhone() {
        var table = new Tabletop("revised");
        long wren = typeInWren(table);
        table.id = ok(table.dm
                        .api()
                        .body(Map.of("party", List.of(Map.of("character", wren)), "foes", List.of(foes("skeleton", 1))))
                        .post(table.group.api("/fights")))
                .getLong("id");
        table.command("settings", "allCreatures", true, "typesDice", true, "standing", List.of());
        table.command("settings", "target", table.idOf("Wren"), "typesDice", true);
        table.inOrder("Wren");
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(table.player);
            phone.navigate("/fights/" + table.id);

            tap(phone, "An action");
            assertThat(question(phone)).containsText("1d12 piercing");

            tap(phone, "Crossbow, heavy");
            assertThat(question(phone)).containsText("Roll 2d20");
            table.roll("Wren", 2, 2);
            assertThat(phone.locator(".log")).containsText("1 crossbow in normal range");
            nextRound(table, phone);

            assertThat(question(phone)).containsText("3 actions to go");
            Chromium.screenshot(phone, "weapons-phone-load");
            tap(phone, "Load the heavy crossbow");
            assertThat(phone.locator("body")).containsText("Unloaded heavy crossbow: 2 actions to load");
            nextRound(table, phone);

            question(phone).getByText("Special attacks").tap();
            tap(phone, "Whip: grapple, trip or push");
            assertThat(phone.locator(".log")).containsText("Wren tries to snare Skeleton");
            table.roll("Skeleton", 1);
            tap(phone, "Trip");
            assertThat(phone.locator(".log")).containsText("Skeleton falls prone.");

            var dm = chromium.laptop(table.dm);
            dm.navigate("/fights/" + table.id);
            assertThat(dm.locator("#order")).containsText("Unloaded heavy crossbow");
            Chromium.screenshot(dm, "weapons-dm-fight");
        }
    }

    private static long typeInWren(Tabletop table) {
        var sheet = Map.of(
                "name",
                "Wren",
                "level",
                3,
                "maxHitPoints",
                30,
                "abilities",
                Map.of("str", 12, "dex", 16, "con", 10, "int", 10, "wis", 10, "cha", 10),
                "attacks",
                Stream.of("crossbow-heavy", "whip", "battleaxe", "net")
                        .map(it -> Map.of("weapon", it))
                        .toList());
        return ok(table.player.api().body(sheet).post(table.group.api("/characters/paper")))
                .getLong("id");
    }

    private static void nextRound(Tabletop table, Page phone) {
        table.choose("Wren", "nothing");
        table.choose("Skeleton", "end-turn");
        tap(phone, "An action");
    }

    private static Locator question(Page phone) {
        return phone.locator(".ask:has(h2 .chip:text-is('Wren'))");
    }

    private static void tap(Page phone, String option) {
        question(phone)
                .getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(option))
                .first()
                .tap();
    }
}
