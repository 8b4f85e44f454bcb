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
class FeatsBrowserTest {
    @Test
    void aBuiltFighterTakesAStanceAndParriesFlawlessly() {
        var table = new Tabletop("speed");
        ok(table.dm.api().body(Map.of("addOns", Map.of("revised.feats", true))).patch(table.group.api("/rules")));
        long korrag = fighter(table, "phalanx", "defensive-duelist", "reactive");
        table.id = ok(table.dm
                        .api()
                        .body(Map.of("party", List.of(Map.of("character", korrag)), "foes", List.of(foes("ogre", 1))))
                        .post(table.group.api("/fights")))
                .getLong("id");
        table.command("settings", "allCreatures", true, "typesDice", true, "standing", List.of());
        table.inOrder("Korrag", "Ogre");

        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(table.player);
            phone.navigate("/fights/" + table.id);
            tap(phone, "Bonus action");
            Chromium.screenshot(phone, "feats-phone-turn");
            tap(phone, "Phalanx stance");
            assertThat(phone.locator("#order")).containsText("Phalanx stance");

            table.choose("Korrag", "end-turn");
            table.choose("Ogre", "attack-0");
            assertThat(question(phone)).containsText("Flawless Parry");
            Chromium.screenshot(phone, "feats-phone-defense");
            tap(phone, "Flawless Parry");
            assertThat(phone.locator("#order")).containsText("Parrying flawlessly");
            table.roll("Ogre", 1);
            assertThat(phone.locator(".log")).containsText("Korrag is Reactive, and has a second reaction.");
        }
    }

    /** Each talent answers the first choice that offers it and holds none of them. */
    private static long fighter(Tabletop table, String... talents) {
        var order = Map.of(
                "name",
                "Korrag",
                "race",
                "human",
                "classes",
                List.of(Map.of("class", "fighter", "level", 6)),
                "startingGear",
                true);
        long id = ok(table.player.api().body(order).post(table.group.api("/characters")))
                .getLong("id");
        String build = "/api/characters/" + id + "/build";
        for (String talent : talents) {
            var choices = ok(table.player.api().get(build));
            String choice = choices.param("talent", talent)
                    .param("taken", List.of(talents))
                    .getString(
                            "choices.find { it.options*.key.contains(talent) && it.picked.every { one -> !taken.contains(one) } }.id");
            ok(table.player
                    .api()
                    .body(Map.of("version", choices.getLong("version"), "answers", Map.of(choice, List.of(talent))))
                    .put(build));
        }
        return id;
    }

    private static Locator question(Page phone) {
        return phone.locator(".ask:has(h2 .chip:text-is('Korrag'))");
    }

    private static void tap(Page phone, String name) {
        question(phone)
                .getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(name))
                .first()
                .tap();
    }
}
