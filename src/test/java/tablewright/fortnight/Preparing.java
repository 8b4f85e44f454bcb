package tablewright.fortnight;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.Map;
import tablewright.testing.MapMouse;

/** The DM's evening alone: a creature of her own, and an ambush to put it in. */
record Preparing(Friends friends, Seat dm) {
    private static final String STAT_BLOCK = """
            Ash Reaver
            Medium humanoid, chaotic evil
            Armor Class 13 (hide armor)
            Hit Points 22 (4d8 + 4)
            Speed 30 ft.
            STR DEX CON INT WIS CHA
            17 (+3) 12 (+1) 13 (+1) 9 (-1) 10 (+0) 10 (+0)
            Challenge 2 (450 XP)
            Actions
            Greataxe. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 16 (2d12 + 3) slashing damage.
            """;

    Preparing(Friends friends) {
        this(friends, friends.dm);
    }

    void theDmPastesAStatBlock() {
        dm.follow("Creatures", "Creatures");
        dm.follow("Import", "Import");
        dm.type("Paste a stat block", STAT_BLOCK);
        dm.follow("Preview", "Import preview");
        dm.sees("main", "Parry with Greataxe");
        dm.follow("Save to the campaign", "Imported");
    }

    /** The DM's choices for creatures are made in a fight and kept for the next, so she first tries one out. */
    void theDmChoosesToRollAndDecideForHerCreatures() {
        dm.page.navigate(friends.home + "/encounters");
        dm.type("Name of the new encounter", "A first try");
        dm.page.keyboard().press("Enter");
        dm.press("Add Ash Reaver");
        dm.field("Brannoc").uncheck();
        dm.sees("#totals", "1 creature and 1 character");
        dm.follow("Start the fight", "A first try");
        dm.page.locator("#order .foes button.who").click();
        dm.page.getByText("Standing choices and dice").click();
        dm.field("The same for all creatures").check();
        dm.field("Defense").selectOption("defense=ask");
        dm.field("Declarations").selectOption("declaration=ask");
        dm.field("Type in real dice").check();
        dm.page.waitForCondition(() -> dm.page.locator(".htmx-request").count() == 0);
        dm.press("End the fight");
        assertThat(dm.page.locator(".verdict")).isVisible();
    }

    void theDmPrepsAnAmbushAndTunesIt() {
        dm.page.navigate(friends.home + "/encounters");
        dm.type("Name of the new encounter", "Ambush at the ford");
        dm.page.keyboard().press("Enter");
        dm.press("Add Ash Reaver");
        dm.type("Search creatures", "goblin");
        dm.press("Add Goblin");
        assertThat(dm.page.locator(".creature-group")).hasCount(2);
        dm.sees("label:has([name=takesPart]):has-text('Ilvane')", "26 / 26 HP");
        dm.page.getByLabel("Hidden").last().check();

        setGoblins(8);
        // Nine foes against a party of two count three times over.
        dm.sees("#forecast", "2,550 adjusted XP");
        // The first estimate is enough for the test. The manual's picture waits for the last, which takes seconds more.
        if (Boolean.getBoolean("manual")) {
            dm.page
                    .locator("#forecast .odds-sample:not(:has-text('so far'))")
                    .waitFor(new Locator.WaitForOptions().setTimeout(120_000));
        }
        dm.poseFor("forecast");
        dm.looksRight();
        setGoblins(2);
        dm.sees("#totals", "550 XP");
    }

    private void setGoblins(int count) {
        dm.type("Number of Goblin", Integer.toString(count));
        dm.field("Number of Goblin").press("Tab");
    }

    void theDmHidesLoot() {
        dm.type("Coins", "300 gp");
        hide("splint", "Splint Armor");
        hide("surgery", "Surgery");
    }

    private void hide(String search, String item) {
        dm.type("Search the catalog", search);
        dm.press("Add " + item);
        dm.sees("#loot-items", item);
    }

    void theDmDrawsTheFord() {
        dm.press("Add a map");
        dm.page.waitForURL("**/map");
        Map.of("O8", "H8", "O7", "M4", "O6", "M5", "G7", "D6").forEach((from, to) -> MapMouse.drag(dm.page, from, to));
        dm.field("Rectangles").check();
        paint("Deep water", "J1", "K6");
        paint("Shallow water", "J7", "K14");
        paint("Undergrowth", "L2", "Q5");
        paint("Rubble", "N10", "Q12");
        paint("Wall", "B11", "E12");
        assertThat(dm.page.locator(".map-ground path[fill]")).hasCount(5);
    }

    private void paint(String terrain, String from, String to) {
        dm.field(terrain).check();
        MapMouse.drag(dm.page, from, to);
    }
}
