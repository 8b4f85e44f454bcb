package tablewright.fortnight;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.testing.Chromium;
import tablewright.testing.Group;
import tablewright.testing.Person;

/** The product as a new group uses it, from signing in to moving the campaign. */
@QuarkusTest
class FortnightTest {
    @Test
    void aNewGroupPlaysForAFortnight() {
        try (var chromium = Chromium.open()) {
            var friends = new Friends(chromium);
            gather(new Gathering(friends));
            prepare(new Preparing(friends));
            fight(new Ambush(friends));
            goHome(new Homecoming(friends));

            var housekeeping = new Housekeeping(friends);
            housekeeping.theDmChangesARuleAfterSeeingItsEffect();
            housekeeping.theDmPrintsTheSheets();
            housekeeping.theCampaignMovesElsewhere(new Seat(chromium.laptop(Person.create())));
        }
    }

    private static void gather(Gathering steps) {
        steps.theDmStartsACampaignUnderEveryRule();
        steps.theDmChangesTwoRulings();
        steps.thePlayersJoinAndReadWhatWasChanged();
        steps.priyaBuildsAWizard();
        steps.jonasTypesInAFighter();
        steps.theyShopForAShieldAndArmorPieces();
        steps.everyoneChoosesRealDice();
    }

    private static void prepare(Preparing steps) {
        steps.theDmPastesAStatBlock();
        steps.theDmChoosesToRollAndDecideForHerCreatures();
        steps.theDmPrepsAnAmbushAndTunesIt();
        steps.theDmHidesLoot();
        steps.theDmDrawsTheFord();
    }

    private static void fight(Ambush steps) {
        steps.everyoneRollsInitiativeAndDeclares();
        steps.brannocParriesWithOneTap();
        steps.aPhoneIsReloadedInMidAttack();
        steps.theServerGoesAwayAndComesBack();
        steps.aTieBecomesAnOverpower();
        steps.ilvaneBeginsASlowSpell();
        steps.theArchersShootFromHiding();
        steps.theFireballLands();
        steps.anAimedStrikeDisablesAnArmAndFellsBrannoc();
        steps.theDmUndoesAMistake();
        steps.ilvaneEndsIt();
    }

    private static void goHome(Homecoming steps) {
        steps.theySplitTheLoot();
        steps.theyMarchHomeOverloadedAndRest();
        steps.thePlayersAskForSurgeryTrainingAndASpell();
        steps.theDmApprovesAndIlvaneOperates();
        steps.tenWeeksPass();
        steps.theSheetsHaveChanged();
    }

    @Test
    void theSampleFightIsTheThirdPage() {
        try (var chromium = Chromium.open()) {
            var dm = new Seat(chromium.laptop(Person.create()));
            dm.page.navigate("/");
            dm.doesInTaps(2, () -> {
                dm.press("Open the sample campaign");
                dm.press("Start the fight");
            });
            assertThat(dm.page.locator("#order .party")).hasCount(4);
        }
    }

    @Test
    void sixGoblinsAttackInOneStepAndAnAttackOnOneOfThemIsTwoTaps() {
        var group = Group.create("all");
        var player = group.join();
        String fight = sixGoblinsBeforeMira(group, player);
        try (var chromium = Chromium.open()) {
            var phone = new Seat(chromium.phone(player));
            phone.page.navigate(fight);
            phone.page.getByText("Standing choices and dice").click();
            phone.page.waitForResponse("**/commands", () -> phone.press("Decide my defenses for me"));
            phone.answer("Mira", "Declare for", "An action");

            var dm = new Seat(chromium.laptop(group.dm()));
            dm.page.navigate(fight);
            // Arrows, because a tie in melee can give the defender a counterattack, which is hers to choose.
            dm.field("Shortbow").check();
            dm.doesInTaps(1, () -> dm.press(dm.page.locator(".group-turn"), "Mira"));

            phone.doesInTaps(2, () -> {
                phone.answer("Mira", "Declared: an action", "Longsword");
                phone.answer("Mira", "attack whom?", "Goblin 3");
            });
            phone.sees(".log", "Mira attacks Goblin 3");
            phone.page.navigate(fight + "/log?round=1");
            assertThat(phone.page.getByText("attacks Mira: Shortbow")).hasCount(6);
        }
    }

    /** The fight's path. Mira has the hit points to outlast any dice. */
    private static String sixGoblinsBeforeMira(Group group, Person player) {
        int mira = player.api().body("""
                        {"name": "Mira", "level": 3, "maxHitPoints": 900, "attacks": [{"weapon": "longsword"}],
                         "abilities": {"str": 16, "dex": 12, "con": 14, "int": 10, "wis": 10, "cha": 10}}""").post(group.api("/characters/paper")).path("id");
        var started = group.dm()
                .api()
                .body(Map.of(
                        "party", List.of(Map.of("character", mira)),
                        "foes", List.of(Map.of("creature", "goblin", "count", 6))))
                .post(group.api("/fights"))
                .jsonPath();
        String fight = "/fights/" + started.getLong("id");
        String target = started.getString("combatants.find { it.name == 'Mira' }.id");
        group.dm()
                .api()
                .body(Map.of("type", "set-initiative", "target", target, "amount", 0))
                .post("/api" + fight + "/commands")
                .then()
                .statusCode(200);
        return fight;
    }
}
