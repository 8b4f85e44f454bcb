package tablewright.fortnight;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.SelectOption;
import java.net.URI;
import java.util.Map;
import tablewright.platform.accounts.AccountFixtures;

/** Before the first game: the campaign, its rules, the characters and their gear. */
record Gathering(Friends friends, Seat dm, Seat priya, Seat jonas) {
    Gathering(Friends friends) {
        this(friends, friends.dm, friends.priya, friends.jonas);
    }

    /** The server that tests share already has its owner, so the DM signs in where a new one would open the set-up link. */
    void theDmStartsACampaignUnderEveryRule() {
        String name = Friends.accountName("Marta");
        AccountFixtures.create(name, Friends.PASSWORD);
        dm.page.navigate("/");
        dm.type("Your name", name);
        dm.type("Password", Friends.PASSWORD);
        dm.follow("Sign in", "Your campaigns");
        dm.type("Name", "The Ashen Road");
        dm.field("Rules").selectOption("all");
        dm.follow("Create campaign", "The Ashen Road");
        friends.home = Friends.pathOf(dm);
        dm.looksRight();
    }

    void theDmChangesTwoRulings() {
        dm.follow("Read the rulebook", "Rulebook");
        dm.field("Rulings and tables").check();
        assertThat(dm.page.locator(".rule:not(:has(.rule-settings))")).hasCount(0);
        rule("#speed-sweep", "Once a turn.");
        rule("#speed-parry", "A finesse weapon may add Dexterity");
    }

    private void rule(String article, String reading) {
        dm.field(reading).check();
        dm.sees(article, "Not saved yet.");
        dm.press(dm.page.locator(article), "Save");
        dm.sees(article + " legend", "Changed");
    }

    void thePlayersJoinAndReadWhatWasChanged() {
        friends.goHome(dm);
        dm.follow("Invite players", "People");
        String invitation =
                URI.create(dm.page.getByRole(AriaRole.TEXTBOX).inputValue()).getPath();
        join(priya, "Priya", invitation);
        join(jonas, "Jonas", invitation);
        dm.sees("#roster", "Jonas");

        priya.follow("Read the rulebook", "Rulebook");
        priya.field("Changed").check();
        assertThat(priya.page.locator(".rule")).hasCount(2);
        priya.sees("#speed-sweep", "Once a turn.");
        priya.looksRight();
    }

    private static void join(Seat player, String name, String invitation) {
        player.page.navigate(invitation);
        player.type("Your name", Friends.accountName(name));
        player.type("Password", Friends.PASSWORD);
        player.press("Join");
        assertThat(player.page.locator("h1")).hasText("The Ashen Road");
    }

    void priyaBuildsAWizard() {
        friends.goHome(priya);
        priya.follow("Build a character", "Build a character");
        priya.type("Name", "Ilvane");
        priya.field("Elf").check();
        priya.sees(".guide-bar", "High Elf");
        priya.press("Next");
        priya.field("Wizard").check();
        priya.sees(".guide-bar", "Wizard");
        priya.page.selectOption("#level", "5");
        priya.sees(".guide-bar", "level 5");
        priya.press("Review");
        priya.sees("#guide", "Fireball");
        priya.follow("Create", "Ilvane");
        friends.ilvane = Friends.pathOf(priya);
    }

    void jonasTypesInAFighter() {
        jonas.follow("Type in a character", "Type in a character");
        Map.of("Name", "Brannoc", "Race", "Human", "Class", "Fighter", "Level", "40", "Maximum hit points", "34")
                .forEach(jonas::type);
        Map.of("Str", "16", "Dex", "12", "Con", "14", "Int", "10", "Wis", "12", "Cha", "8")
                .forEach(jonas::type);
        jonas.page.selectOption("[name=armor]", "chain-shirt");
        jonas.page.selectOption("select[name='attack.weapon']", "longsword");
        jonas.type("Coins", "400 gp");
        jonas.press("Save character");
        jonas.sees("[role=alert]", "Level must be a whole number from 1 to 20");
        jonas.looksRight();
        jonas.type("Level", "4");
        jonas.follow("Save character", "Brannoc");
        friends.brannoc = Friends.pathOf(jonas);
        assertThat(jonas.page.getByText("Choices to make")).hasCount(0);
    }

    void theyShopForAShieldAndArmorPieces() {
        friends.goHome(dm);
        dm.follow("Make and stock shops", "Shops");
        dm.type("Name", "Hask & Daughters");
        dm.field("Kind").selectOption(new SelectOption().setLabel("Armorer"));
        dm.follow("Make the shop", "Hask & Daughters");
        dm.field("Open to players").check();

        friends.goHome(jonas);
        jonas.follow("Go in", "Hask & Daughters");
        jonas.doesInTaps(2, () -> buy(jonas, "Shield", "390 gp"));
        buy(jonas, "Chain Mail, helmet", "378 gp 7 sp 5 cp");
        jonas.looksRight();
        friends.goHome(priya);
        priya.follow("Go in", "Hask & Daughters");
        buy(priya, "Leather Armor, boots", "14 gp 5 sp");

        jonas.page.navigate(friends.brannoc);
        jonas.sees("#sheet-defense", "Block with Shield");
        jonas.sees("#sheet-defense", "head 6");
    }

    private static void buy(Seat customer, String ware, String coinsLeft) {
        customer.press(ware);
        customer.press("Buy for");
        customer.sees(".shop-purse", coinsLeft);
    }

    /** Real dice also make the rest of the walk the same each time. */
    void everyoneChoosesRealDice() {
        realDice(priya, friends.ilvane);
        realDice(jonas, friends.brannoc);
    }

    private static void realDice(Seat player, String sheet) {
        player.page.navigate(sheet);
        player.press("Skills");
        player.page.waitForResponse(
                "**/dice", () -> player.field("I roll real dice").check());
    }
}
