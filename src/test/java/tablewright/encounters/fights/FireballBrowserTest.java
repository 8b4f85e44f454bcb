package tablewright.encounters.fights;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static tablewright.encounters.fights.Tabletop.ok;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;

@QuarkusTest
class FireballBrowserTest {
    private final Tabletop table = new Tabletop("standard");

    private long build(String name, String ofClass, int level) {
        var order = Map.of(
                "name",
                name,
                "race",
                "human",
                "classes",
                List.of(Map.of("class", ofClass, "level", level)),
                "startingGear",
                true);
        return ok(table.player.api().body(order).post(table.group.api("/characters")))
                .getLong("id");
    }

    @Test
    void aFireballCatchesSeveralAPlayerSavesAndConcentratesAndOneUndoTakesItBack() {
        long sorcerer = build("Ysolde", "sorcerer", 5);
        long cleric = build("Tam", "cleric", 9);
        var encounter = Map.of(
                "map", Map.of("width", 16, "height", 12),
                "characterSquares", Map.of(sorcerer, "B6", cleric, "K5", table.character, "B7"),
                "groups", List.of(Map.of("creature", "ogre", "count", 2, "squares", List.of("L4", "L7"))));
        var prepared = ok(table.dm.api().body(encounter).post(table.group.api("/encounters")));
        table.id = ok(table.dm.api().post(table.group.api("/encounters/" + prepared.get("id") + "/start")))
                .getLong("fightId");
        table.inOrder("Tam", "Ysolde");
        table.choose("Tam", "spell-spirit-guardians");
        table.choose("Tam", "level-3");
        table.choose("Tam", "option-0");
        table.choose("Tam", "end-turn");
        table.command("settings", "target", table.idOf("Tam"), "typesDice", true);
        var before = table.state().getList("combatants");

        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(table.player);
            var dm = chromium.laptop(table.dm);
            phone.navigate("/fights/" + table.id);
            dm.navigate("/fights/" + table.id);
            assertThat(dm.locator(".map .zone-name")).containsText("Spirit Guardians");

            button(question(phone, "Ysolde"), "Spells").tap();
            Chromium.screenshot(phone, "spells-phone-list");
            Chromium.screenshot(dm, "spells-laptop-zone");
            Chromium.assertAccessible(phone);
            button(question(phone, "Ysolde"), "Fireball").tap();
            assertThat(question(phone, "Ysolde")).containsText("where does");
            Chromium.screenshot(phone, "spells-phone-aim");
            table.choose("Ysolde", everyoneInTheMelee());

            assertThat(question(phone, "Tam")).containsText("Dexterity save");
            question(phone, "Tam").locator("button[value='20']").tap();
            assertThat(question(phone, "Tam")).containsText("Constitution save");
            question(phone, "Tam").locator("button[value='1']").tap();
            assertThat(dm.locator(".log")).containsText("Tam stops concentrating.");
            assertThat(dm.locator(".map .zone")).hasCount(0);
            Assertions.assertThat(table.log())
                    .filteredOn(it -> it.matches(".* takes \\d+ damage.*"))
                    .hasSize(3);

            button(dm.locator("body"), "Undo").click();
            assertThat(phone.locator(".map .zone")).hasCount(1);
            Assertions.assertThat(table.state().getList("combatants")).isEqualTo(before);
        }

        String outOfRange = table.state().get("questions[0].options.find { it.group == 'Cannot cast now' }.key");
        var refused = table.send(table.player, "answer", "question", table.questionFor("Ysolde"), "choice", outOfRange);
        Assertions.assertThat(Tabletop.refusal(409, refused)).contains("cannot be cast: no", "target within");
    }

    private String everyoneInTheMelee() {
        return table.state().get("questions[0].options.find { it.hint.endsWith('2 enemies, 1 ally') }.key");
    }

    private static Locator question(Page page, String who) {
        return page.locator(".ask:has(h2 .chip:text-is('" + who + "'))");
    }

    private static Locator button(Locator within, String name) {
        return within.getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(name))
                .first();
    }
}
