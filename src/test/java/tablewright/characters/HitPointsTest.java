package tablewright.characters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.nullValue;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.characters.api.Characters;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;
import tablewright.testing.Group;
import tablewright.testing.Person;
import tablewright.testing.Race;

@QuarkusTest
class HitPointsTest {
    /** No real fight has such an id. */
    private static final long FIGHT = -1;

    @Inject
    Characters characters;

    private Group group;
    private Person player;
    private long mira;

    @BeforeEach
    void addMira() {
        group = Group.create("speed");
        player = group.join();
        mira = Sheets.add(group, player, "Mira");
    }

    @Test
    void temporaryHitPointsGoFirst() {
        Sheets.change(player, mira, "damage", 20);
        Sheets.change(player, mira, "temporary", 8);

        Sheets.change(player, mira, "damage", 3).body("hitPoints", is(10), "temporaryHitPoints", is(5));
    }

    @Test
    void armorReducesOnlyDamageOfItsTypes() {
        Sheets.change(player, mira, "damage", "9 slashing").body("hitPoints", is(27));
        Sheets.change(player, mira, "damage", "9 fire").body("hitPoints", is(18));
    }

    @Test
    void healingWakesTheDyingAndClearsDeathSaves() {
        leaveAFightWith(new Vitals(0, 0, Life.DYING, 1, 2));
        Sheets.read(player, mira).body("life", is("dying"), "deathSuccesses", is(1), "deathFailures", is(2));

        Sheets.change(player, mira, "heal", 4)
                .body("hitPoints", is(4), "life", is("up"), "deathSuccesses", is(0), "deathFailures", is(0));
    }

    @Test
    void onlyTheDmSetsHitPointsOrUndoesADeath() {
        Sheets.change(player, mira, "damage", 60).body("life", is("dead"));

        Sheets.change(player, mira, "heal", 5).statusCode(400);
        Sheets.change(player, mira, "restore", "").statusCode(403);
        Sheets.change(player, mira, "set", 5).statusCode(403);
        Sheets.change(group.dm(), mira, "set", 31).statusCode(400);
        Sheets.change(group.dm(), mira, "set", 5).body("hitPoints", is(5), "life", is("up"));
        Sheets.change(player, mira, "restore", "").body("hitPoints", is(30));
    }

    @Test
    void restingThePartyLeavesTheDead() {
        long dead = Sheets.add(group, player, "Odo");
        Sheets.change(player, dead, "damage", 60);
        Sheets.change(player, mira, "damage", 29);

        group.dm()
                .api()
                .body(Map.of())
                .post(group.api("/ventures/long-rest"))
                .then()
                .statusCode(200);

        Sheets.read(player, mira).body("hitPoints", is(30), "life", is("up"));
        Sheets.read(player, dead).body("life", is("dead"));
    }

    @ParameterizedTest
    @CsvSource({
        "damage, '', Type an amount",
        "damage, -3, from 0 to",
        "heal, some, cannot be read",
        "tickle, 1, not a known change"
    })
    void aBadChangeIsNamed(String kind, String amount, String message) {
        Sheets.change(player, mira, kind, amount).statusCode(400).body("detail", containsString(message));
    }

    @Test
    void simultaneousBlowsAllLandAndARepeatedOneLandsOnce() {
        Race.of(6, i -> Sheets.change(player, mira, "damage", 2).statusCode(200));
        Race.of(
                4,
                i -> player.api()
                        .header("Idempotency-Key", "one tap")
                        .body(Map.of("kind", "damage", "amount", 5))
                        .post("/api/characters/" + mira + "/hit-points")
                        .then()
                        .statusCode(200));

        Sheets.read(player, mira).body("hitPoints", is(13));
    }

    @Test
    void aFightsWoundsOutlastItAndAreNoEdit() {
        leaveAFightWith(new Vitals(11, 0, Life.UP, 0, 0));
        characters.recordVitals(mira, FIGHT, new Vitals(1, 0, Life.UP, 0, 0));

        Sheets.replace(player, mira, 0, Sheets.fighter("Mira the Bold"))
                .statusCode(200)
                .body("hitPoints", is(11), "fightId", nullValue());
    }

    @Test
    void aCharacterInAFightCannotJoinAnotherOrBeEditedOrDeleted() {
        characters.enterFight(group.id(), mira, FIGHT);

        assertThatThrownBy(() -> characters.enterFight(group.id(), mira, FIGHT - 1))
                .hasMessageContaining("Mira is already in another fight");
        Sheets.replace(player, mira, 0, Sheets.fighter("Other"))
                .statusCode(409)
                .body("detail", containsString("Mira is in a fight"));
        group.dm().api().delete("/api/characters/" + mira).then().statusCode(409);
        assertThat(player.page().get(group.page("/characters/" + mira)).asString())
                .contains("href=\"/fights/" + FIGHT);
    }

    private void leaveAFightWith(Vitals vitals) {
        characters.enterFight(group.id(), mira, FIGHT);
        characters.withdraw(mira, FIGHT, vitals);
    }
}
