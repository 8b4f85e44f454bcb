package tablewright.fortnight;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import org.assertj.core.api.Assertions;

/** The DM changes a rule, and takes the campaign to paper and to another account. */
record Housekeeping(Friends friends, Seat dm) {
    Housekeeping(Friends friends) {
        this(friends, friends.dm);
    }

    void theDmChangesARuleAfterSeeingItsEffect() {
        dm.page.navigate(friends.home + "/rulebook?q=saving+throws");
        dm.field("Characters add their proficiency bonus only").check();
        // Wisdom 12, with and without a proficiency bonus of 2.
        assertThat(dm.page.locator(".review:has-text('Brannoc') tr:has-text('Wisdom save') td"))
                .hasText(new String[] {"Wisdom save", "+3", "+1"});
        dm.looksRight();
        dm.press(dm.page.locator("#revised-saving-throws"), "Save");
        dm.sees("#revised-saving-throws", "Changed");

        dm.page.navigate(friends.ilvane);
        dm.sees("#sheet-defense [data-keep=Dodge] summary", "+2");
        dm.poseFor("sheet");
    }

    void theDmPrintsTheSheets() {
        dm.follow("Characters", "Characters");
        dm.follow("Print sheets", "Sheets");
        dm.page.evaluate("() => { window.print = () => document.body.dataset.printed = 'yes'; }");
        dm.press("Print");
        assertThat(dm.page.locator("body")).hasAttribute("data-printed", "yes");
        assertThat(dm.page.locator(".first-page .name")).hasText(new String[] {"Brannoc", "Ilvane"});
    }

    /** Another account stands for another server: it shares nothing with the first but the file. */
    void theCampaignMovesElsewhere(Seat otherDm) {
        dm.press("More");
        dm.follow("Export", "Export");
        var file = dm.page.waitForDownload(() -> dm.press("Download the campaign file"));

        otherDm.page.navigate("/");
        otherDm.field("Campaign file").setInputFiles(file.path());
        otherDm.follow("Import", "The Ashen Road");
        Assertions.assertThat(Friends.pathOf(otherDm)).isNotEqualTo(friends.home);
        otherDm.sees("main", "13 March 1000");
        otherDm.follow("Brannoc", "Brannoc");
        otherDm.sees("#status", "Left upper arm wounded");
    }
}
