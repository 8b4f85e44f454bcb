package tablewright.characters;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.hamcrest.Matchers.is;

import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;
import tablewright.testing.Group;
import tablewright.testing.Html;

@QuarkusTest
class CharacterBrowserTest {
    @Test
    void aPlayerTypesInACharacterOnAPhoneAndTakesAWound() {
        var group = Group.create("speed");
        var player = group.join();
        Sheets.add(group, group.dm(), "Odo Underbough");
        try (var chromium = Chromium.open()) {
            var phone = chromium.phone(player);
            phone.navigate(group.page(""));
            phone.getByText("Type in a character").click();

            Map.of("name", "Mira", "race", "Half-elf", "characterClass", "Paladin", "level", "5", "maxHitPoints", "44")
                    .forEach((field, value) -> phone.fill("[name=" + field + "]", value));
            Map.of("str", "16", "dex", "12", "con", "14", "int", "8", "wis", "10", "cha", "15")
                    .forEach((ability, score) -> phone.fill("[name='abilities." + ability + "']", score));
            phone.check("[name=saves][value=cha]");
            phone.check("[name=skills][value=athletics]");
            phone.selectOption("[name=armor]", "chain-mail");
            phone.locator("[name=shields]").first().selectOption("shield");
            phone.selectOption("select[name='attack.weapon']", "longsword");
            phone.getByText("Magic, extras and overrides").click();
            phone.getByLabel("Magic bonus", new Page.GetByLabelOptions().setExact(true))
                    .fill("+1");
            phone.getByText("Add a weapon").click();
            phone.getByText("Add a spell or other").click();
            phone.keyboard().type("Guiding Bolt");
            phone.locator("[name='attack.damage']").last().fill("4d6 radiant");
            phone.locator("[data-remove-attack]").nth(1).click();
            phone.getByText("Save character").click();

            var sword = phone.locator(".attack").first();
            sword.click();
            assertThat(sword).containsText("1d8+4 slashing");
            assertThat(sword.getByText("3 STR + 3 proficiency + 1 magic")).isVisible();
            assertThat(phone.locator(".attack").nth(1))
                    .containsText(Pattern.compile("Guiding Bolt\\s+\\+5\\s+4d6 radiant"));

            phone.getByLabel("Amount").fill("10");
            phone.getByLabel("Damage type").selectOption("slashing");
            phone.click("[value=damage]");
            assertThat(phone.locator("#dock")).containsText("Mira takes 4 damage (10 - 6 DR)");
            assertThat(phone.locator("#status")).containsText("40 / 44");

            long id = Long.parseLong(Html.find(phone.url(), "(\\d+)$"));
            Sheets.change(group.dm(), id, "damage", 40);
            assertThat(phone.locator("#status")).containsText("Dying");
            phone.getByText("Stabilize").click();
            assertThat(phone.locator("#status")).containsText("Stable");
        }
    }

    @Test
    void theDmAssignsACharacterAndSavingItsFormUntouchedChangesNothing() {
        var group = Group.create();
        var player = group.join();
        var sheet = Sheets.fighter("Mira");
        sheet.putAll(Map.of(
                "size", "small", "initiativeBonus", 5, "resistances", List.of("fire"), "notes", "Line one\nLine two"));
        sheet.put(
                "worn",
                Map.of(
                        "baseArmorClass",
                        13,
                        "shields",
                        List.of("buckler", "shield"),
                        "shieldMagic",
                        1,
                        "armorClass",
                        19));
        sheet.put(
                "training",
                Map.of(
                        "expertise",
                        List.of("stealth"),
                        "saveBonuses",
                        Map.of("wis", 0),
                        "skillBonuses",
                        Map.of("animal-handling", 7)));
        sheet.put(
                "attacks",
                List.of(
                        Map.of("name", "Bite", "range", 10, "toHit", 0, "damage", "1d6 piercing", "note", "Grapples"),
                        Map.of("name", "Shock", "spell", true, "damage", "1d8 lightning"),
                        Map.of(
                                "weapon",
                                "spear",
                                "name",
                                "Ember",
                                "magic",
                                2,
                                "damage",
                                "1d6+7",
                                "extraDamage",
                                "1d6 fire")));
        long id = Sheets.add(group, group.dm(), sheet);
        try (var chromium = Chromium.open()) {
            var laptop = chromium.laptop(group.dm());
            laptop.navigate(group.page("/characters"));
            laptop.getByText("Who plays whom").click();
            laptop.getByLabel("Mira is played by").selectOption(String.valueOf(player.accountId()));
            assertThat(laptop.locator(".who")).containsText(player.name());

            laptop.navigate(group.page("/characters/" + id + "/edit"));
            check(laptop, "character-form-laptop");
            laptop.getByText("Save character").click();
            assertThat(laptop.locator("#sheet-defense .entry").first())
                    .containsText(Pattern.compile("AC\\s+set by hand\\s+19"));
            check(laptop, "character-sheet-laptop");
        }
        Sheets.read(player, id).body("version", is(0));
    }

    private static void check(Page page, String screenshot) {
        page.waitForLoadState();
        Chromium.screenshot(page, screenshot);
        Chromium.assertAccessible(page);
    }
}
