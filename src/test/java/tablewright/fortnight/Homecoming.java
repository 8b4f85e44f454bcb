package tablewright.fortnight;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.SelectOption;
import java.util.regex.Pattern;

/** After the fight, and the weeks until the next game. */
record Homecoming(Friends friends, Seat dm, Seat priya, Seat jonas) {
    Homecoming(Friends friends) {
        this(friends, friends.dm, friends.priya, friends.jonas);
    }

    void theySplitTheLoot() {
        dm.press("Gather the loot");
        dm.page.waitForURL("**/loot/*");
        dm.press("Reveal it");
        jonas.follow("Share the loot", "Loot");
        jonas.press("Split the coins");
        assertThat(jonas.page.getByText("Split the coins")).hasCount(0);
        jonas.press("Take: Splint Armor");
        jonas.sees(".carriers", "Encumbered");
        jonas.looksRight();
        dm.sees(".carriers", "Encumbered");
        dm.press("The rest to the stash");
        jonas.sees("#pile", "Nothing is left.");
    }

    void theyMarchHomeOverloadedAndRest() {
        jonas.page.navigate(friends.brannoc);
        dm.follow("Characters", "Characters");
        dm.press("Travel");
        dm.type("Hours a day", "4");
        dm.sees(".venture-outlook", "12 miles in 4 hours.");
        dm.sees(".venture-outlook", "Brannoc: Encumbered.");
        dm.looksRight();
        dm.press("Set out");
        jonas.rollFor("Brawn check", 15, 14);
        jonas.rollFor("Constitution save", 15, 14);
        dm.sees("#dock", "The party covers 12 miles");

        dm.press("Long rest");
        dm.press("Rest$");
        jonas.sees("#status", "34 / 34");
        jonas.sees("#status", "Left upper arm disabled");
        jonas.looksRight();
    }

    void thePlayersAskForSurgeryTrainingAndASpell() {
        jonas.follow("Downtime", "Downtime");
        ask(jonas, "Surgery");
        jonas.field("Surgeon").selectOption(new SelectOption().setLabel("Ilvane (+4)"));
        jonas.sees(".forecast", "Ilvane checks at +4");
        jonas.follow("Submit to the DM", "Downtime");

        ask(jonas, "Training");
        jonas.field("What to learn").selectOption("language:elvish");
        jonas.type("Instructor", "Sister Odile");
        jonas.sees(".forecast", "2d6+6 workweeks at 5 gp a workweek");
        jonas.follow("Submit to the DM", "Downtime");

        priya.follow("Downtime", "Downtime");
        priya.press("Consent");
        assertThat(priya.page.getByText("Consent is still needed")).hasCount(0);
        ask(priya, "Learning a spell");
        priya.field("What to learn").selectOption("wizard:knock");
        priya.type("Source", "A scroll from the ford");
        priya.sees(".forecast", "2 workweeks for 100 gp");
        priya.follow("Submit to the DM", "Downtime");
    }

    private static void ask(Seat player, String activity) {
        player.follow("New request", "What will");
        player.follow(activity, activity);
    }

    void theDmApprovesAndIlvaneOperates() {
        dm.follow("Downtime", "Downtime");
        dm.doesInTaps(1, () -> dm.press("Approve the ticked"));
        jonas.rollFor("workweeks of training", 2, 3);
        priya.press("Begin the operation");
        priya.rollFor("Surgery check", 20);
        jonas.rollFor("hours until waking", 2);
        dm.sees("main", "Succeeded");
    }

    void tenWeeksPass() {
        dm.page.fill("[name=days]", "10 weeks");
        dm.sees("#days-preview", "70 days");
        dm.poseFor("downtime");
        dm.looksRight();
        dm.press("Advance to");
        jonas.rollFor("training check", 17);
        priya.rollFor("spellcasting check", 12);
    }

    void theSheetsHaveChanged() {
        dm.page.navigate(friends.brannoc);
        dm.sees("#status", "Left upper arm wounded");
        assertThat(dm.page.locator("#sheet")).containsText(Pattern.compile("Languages\\W*Elvish"));
        dm.page.navigate(friends.ilvane);
        dm.sees("#sheet", "Learned in downtime: Knock");
    }
}
