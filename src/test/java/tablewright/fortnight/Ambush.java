package tablewright.fortnight;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.List;
import org.assertj.core.api.Assertions;

/** The fight, die by die. The DM plays much of it from the keyboard. */
record Ambush(Friends friends, Seat dm, Seat priya, Seat jonas) {
    private static final String REAVER = "Ash Reaver";
    private static final String BRANNOC = "Brannoc";
    private static final String ILVANE = "Ilvane";

    Ambush(Friends friends) {
        this(friends, friends.dm, friends.priya, friends.jonas);
    }

    void everyoneRollsInitiativeAndDeclares() {
        friends.goHome(priya);
        friends.goHome(jonas);
        dm.follow("Start the fight", "Ambush at the ford");
        priya.press("Join the fight");
        jonas.press("Join the fight");
        for (String creature : List.of(REAVER, "Goblin A", "Goblin B")) dm.roll(creature, "its own Dexterity", 3, 4, 4);
        dm.roll(REAVER, "initiative", 17);
        dm.roll("Goblin A", "initiative", 6);
        jonas.roll(BRANNOC, "initiative", 13);
        priya.roll(ILVANE, "initiative", 8);

        dm.answerByKey("Goblin B", "Declare", "1");
        dm.answerByKey("Goblin A", "Declare", "1");
        declareActions();
        assertThat(priya.page.locator("main")).not().containsText("Goblin");
    }

    private void declareActions() {
        priya.answer(ILVANE, "Declare for", "An action");
        jonas.answer(BRANNOC, "Declare for", "An action");
        dm.answerByKey(REAVER, "Declare for", "1");
    }

    void brannocParriesWithOneTap() {
        dm.answerByKey(REAVER, "Declared: an action", "1");
        assertThat(jonas.question(BRANNOC, "Defend how?")).isInViewport();
        jonas.poseFor("phone");
        jonas.looksRight();
        jonas.doesInTaps(1, () -> jonas.answer(BRANNOC, "Defend how?", "Parry with Longsword"));
        dm.roll(REAVER, "speed roll", 3);
    }

    void aPhoneIsReloadedInMidAttack() {
        jonas.page.reload();
        jonas.roll(BRANNOC, "speed roll", 18);
        dm.roll(REAVER, "attack roll", 15, 14);
    }

    /**
     * A test cannot restart its own server, so this is a restart as the browsers see it: they lose the server with dice
     * on the table, and find it again. {@code ReloadPropertyTest} shows that a stored fight needs nothing from memory.
     */
    void theServerGoesAwayAndComesBack() {
        var seats = List.of(dm, jonas);
        seats.forEach(it -> it.page.context().setOffline(true));
        seats.forEach(it -> assertThat(it.page.locator("#offline")).isVisible());
        seats.forEach(it -> it.page.context().setOffline(false));
        seats.forEach(it -> assertThat(it.page.locator("#offline")).isHidden());

        dm.roll(REAVER, "damage", 10, 9);
        jonas.answer(BRANNOC, "Spend a block point?", "Take the hit");
        jonas.roll(BRANNOC, "parry", 1);
        jonas.sees(".log", "Brannoc turns 4 of 22 damage with the parry.");
        jonas.sees("section.own", "19/34");
        dm.answer(REAVER, "Declare for", "Nothing");
    }

    void aTieBecomesAnOverpower() {
        jonas.doesInTaps(1, () -> jonas.answer(BRANNOC, "Declared: an action", "Longsword"));
        dm.answer(REAVER, "Defend how?", "Dodge Expect");
        jonas.roll(BRANNOC, "speed roll", 10);
        dm.roll(REAVER, "speed roll", 12);
        jonas.answer(BRANNOC, "A tie with Ash Reaver", "Overextend");
        jonas.roll(BRANNOC, "attack roll", 16, 15);
        dm.roll(REAVER, "Acrobatics", 4);
        jonas.roll(BRANNOC, "damage", 6);
        dm.sees(".log", "Ash Reaver takes 7 damage (9 - 2 DR).");
        jonas.answer(BRANNOC, "Declare for", "Nothing");
    }

    void ilvaneBeginsASlowSpell() {
        var turn = priya.question(ILVANE, "Declared: an action");
        priya.press(turn, "Spells");
        assertThat(turn).containsText("Fireball Takes effect one turn later");
        priya.looksRight();
        priya.answer(ILVANE, "Declared: an action", "Fireball");
    }

    void theArchersShootFromHiding() {
        assertThat(dm.page.locator(".group-turn")).isVisible();
        dm.poseFor("fight");
        dm.looksRight();
        Assertions.assertThat((Integer) dm.page.evaluate("document.documentElement.scrollHeight"))
                .isLessThanOrEqualTo(768);
        dm.press(dm.page.locator(".group-turn"), BRANNOC);
        dm.roll("Goblin", "attack roll", 5, 4, 3);
        dm.roll("Goblin 2", "attack roll", 6, 2, 3);
        priya.sees("#order", "Goblin 2");
    }

    void theFireballLands() {
        priya.answer(ILVANE, "Fireball", "Goblin( 2)?, Goblin( 2)? at");
        dm.roll("Goblin", "Dexterity save", 3, 4);
        dm.roll("Goblin 2", "Dexterity save", 5, 2);
        priya.roll(ILVANE, "damage", 3, 4, 5, 2, 3, 4, 5, 2);
        dm.sees(".log", "Goblin 2 dies.");
        priya.answer(ILVANE, "Declare for cycle 3", "Nothing");
    }

    void anAimedStrikeDisablesAnArmAndFellsBrannoc() {
        declareActions();
        dm.doesInTaps(2, () -> {
            dm.answer(REAVER, "Declared: an action", "Aim with Greataxe");
            dm.answer(REAVER, "Aim where", "Left upper arm");
        });
        jonas.answer(BRANNOC, "Defend how?", "No defense");
        dm.roll(REAVER, "attack roll", 18, 17, 16);
        dm.roll(REAVER, "damage", 11, 10);
        jonas.answer(BRANNOC, "Spend a block point?", "Take the hit");
        jonas.roll(BRANNOC, "Constitution save", 5, 6);
        jonas.roll(BRANNOC, "Constitution save", 19, 6);
        jonas.sees("section.own", "0/34");
        jonas.sees("section.own", "Left upper arm disabled");
        dm.answer(REAVER, "Declare for", "Nothing");
    }

    void theDmUndoesAMistake() {
        assertThat(dm.question(ILVANE, "Declared: an action")).isVisible();
        dm.page.keyboard().press("h");
        dm.sees("#inspector h2", ILVANE);
        dm.type("Amount", "12");
        dm.page.keyboard().press("Enter");
        priya.sees("section.own", "14/26");
        assertThat(dm.field("Amount")).not().isFocused();
        dm.page.keyboard().press("u");
        priya.sees("section.own", "26/26");
    }

    void ilvaneEndsIt() {
        priya.answer(ILVANE, "Declared: an action", "Fire Bolt");
        dm.answer(REAVER, "Defend how?", "No defense");
        priya.roll(ILVANE, "attack roll", 15, 14);
        priya.roll(ILVANE, "damage", 9, 8);
        dm.sees("h1", "The party wins");

        dm.page.locator("#order button.who:has-text('Brannoc')").click();
        dm.sees("#inspector h2", BRANNOC);
        dm.type("Amount", "8");
        dm.press("Heal");
        dm.sees(".log", "Brannoc is conscious again.");
        dm.press("Award XP");
        jonas.sees(".verdict", "gains 275 XP");
    }
}
