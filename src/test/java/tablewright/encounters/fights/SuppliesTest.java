package tablewright.encounters.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static tablewright.encounters.fights.Tabletop.foes;
import static tablewright.encounters.fights.Tabletop.refusal;

import io.quarkus.arc.Arc;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.characters.Belongings;
import tablewright.characters.api.LiveFights;
import tablewright.rules.fight.Expiry;
import tablewright.rules.revised.Sundered;

/** What a fight takes from an inventory, and what it gives back. */
@QuarkusTest
class SuppliesTest {
    private static final String POTION = "potion-of-healing-common";
    private static final String WAND = "wand-of-magic-missiles";

    private Tabletop table;
    private Belongings gear;

    private void typeInMira(String preset) {
        table = new Tabletop(preset);
        gear = new Belongings(table.group, table.character);
    }

    @Test
    void halfOfWhatIsShotIsLostOnceHoweverOftenTheFightEnds() {
        typeInMira("standard");
        gear.equip("longbow");
        gear.give("arrow", 1);
        start();
        act("Longbow");
        assertThat(options()).noneMatch(it -> it.contains("Longbow"));
        assertThat(gear.count("arrow")).isEqualTo(1);

        for (int i = 0; i < 2; i++) {
            table.command("end-fight");
            assertThat(gear.count("arrow")).isZero();
            table.command("undo");
            assertThat(gear.count("arrow")).isEqualTo(1);
        }
        table.command("end-fight");

        start();
        assertThat(options()).contains("Longsword").doesNotContain("Longbow");
    }

    @Test
    void whatAReopenedFightGaveBackCannotBeGivenBackAgainFromTheLedger() {
        typeInMira("standard");
        gear.give(POTION, 2);
        start();
        act("Potion of Healing");
        table.command("end-fight");
        var ledger = table.group.api("/inventories/ledger");
        long line = table.dm.api().get(ledger).jsonPath().getLong("lines[0].id");
        table.command("undo");

        table.dm.api().post(ledger + "/" + line + "/reverse").then().statusCode(409);
        assertThat(gear.count(POTION)).isEqualTo(2);
    }

    @Test
    void anArcherWhoNeverHadArrowsNeverRunsOut() {
        typeInMira("standard");
        gear.equip("longbow");
        start();

        assertThat(options()).contains("Longbow");
    }

    @Test
    void aPotionThatWasUndoneIsNotLostAndOneThatWasDrunkIs() {
        typeInMira("standard");
        gear.give(POTION, 2);
        start();
        table.damage("Mira", 20);
        act("Potion of Healing");
        table.command("undo");
        act("Potion of Healing");
        table.command("end-fight");

        assertThat(gear.count(POTION)).isEqualTo(1);
        assertThat(table.sheet().getInt("hitPoints")).isBetween(14, 20);
    }

    @Test
    void chargesGoWithTheFightComeBackWithAnUndoAndReturnAtDawn() {
        typeInMira("standard");
        gear.equip(WAND);
        start();
        act("Wand of Magic Missiles");
        table.command("end-fight");
        assertThat(charges()).isEqualTo(6);

        table.command("undo");
        assertThat(charges()).isEqualTo(7);

        table.command("end-fight");
        table.dm
                .api()
                .body("{\"days\": 1}")
                .post(table.group.api("/calendar/time"))
                .then()
                .statusCode(200);
        assertThat(charges()).isEqualTo(7);
    }

    @Test
    void whatTheFightCountsOnStaysPutAndTheRestCanBeTraded() {
        typeInMira("standard");
        long potion = gear.give(POTION, 1);
        long torch = gear.give("torch", 1);
        start();

        gear.handle("use", potion).statusCode(409).body("detail", containsString("keeps count of Potion of Healing"));
        gear.handle("drop", gear.stacksOf("longsword").get(0).id()).statusCode(409);
        gear.handle("equip", gear.give("plate-armor", 1)).statusCode(409);
        gear.handle("drop", torch).statusCode(200);
        assertThat(gear.count(POTION)).isEqualTo(1);
    }

    @Test
    void aFightStaysOverOnceItsGearHasChangedHands() {
        typeInMira("standard");
        long potion = gear.give(POTION, 1);
        start();
        table.command("end-fight");
        gear.handle("drop", potion).statusCode(200);

        assertThat(refusal(409, table.send(table.dm, "undo"))).contains("Mira has changed since");
    }

    @Test
    void aDestroyedWeaponLeavesTheInventoryAndReturnsToTheHandIfTheFightGoesOn() {
        typeInMira("revised");
        table.against(foes("ogre", 1));
        Arc.container()
                .select(LiveFights.class)
                .get()
                .change(
                        table.id,
                        table.character,
                        (referee, mira) -> referee.apply(mira, new Sundered("Longsword", true), Expiry.NEVER));
        table.command("end-fight");
        assertThat(gear.count("longsword")).isZero();
        assertThat(table.sheet().getList("effects")).isEmpty();

        table.command("undo");

        assertThat(gear.stacksOf("longsword")).singleElement().matches(it -> it.equipped());
        assertThat(table.sheet().getList("effects")).containsExactly("Longsword destroyed");
    }

    @Test
    void aConditionThatTheDmNamesOutlastsTheFight() {
        typeInMira("standard");
        start();
        assertThat(table.send(
                                table.player,
                                "add-effect",
                                "target",
                                table.idOf("Mira"),
                                "effect",
                                "own",
                                "name",
                                "Lucky")
                        .statusCode())
                .isEqualTo(403);

        table.command("add-effect", "target", table.idOf("Mira"), "effect", "own", "name", "Bleeding");
        table.command("end-fight");

        assertThat(table.sheet().getList("effects")).containsExactly("Bleeding");
    }

    private void start() {
        table.against(foes("ogre", 1)).inOrder("Mira");
    }

    private int charges() {
        return gear.stacksOf(WAND).get(0).chargesLeft();
    }

    private List<String> options() {
        return table.state().getList("questions[0].options.label");
    }

    /** Takes the first option of every question that the deed leads to. */
    private void act(String deed) {
        var offered = options();
        var label = offered.stream().filter(it -> it.contains(deed)).findFirst();
        assertThat(label).as("%s among %s", deed, offered).isPresent();
        var state = table.choose(
                "Mira", table.state().getString("questions[0].options[" + offered.indexOf(label.get()) + "].key"));
        while (!state.getList("questions[0].options.key").contains("end-turn")) {
            state = table.choose("Mira", state.getString("questions[0].options[0].key"));
        }
    }
}
