package tablewright.encounters.loot;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.equipment.shops.Shopper.ok;
import static tablewright.equipment.shops.Shopper.refusal;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;
import tablewright.equipment.shops.Shopper;
import tablewright.rules.wealth.Coins;
import tablewright.testing.Group;
import tablewright.testing.Person;
import tablewright.testing.Race;

@QuarkusTest
class LootTest {
    private static final String RING = "1 Ring";

    private Group group;
    private Shopper mira;
    private String ambush;

    @BeforeEach
    void prepareAnAmbush() {
        group = Group.create();
        mira = Shopper.join(group, "Mira", "0");
        var groups = List.of(Map.of("creature", "goblin", "count", 2), Map.of("creature", "wolf"));
        ambush = "/encounters/"
                + dm("/encounters", Map.of("name", "Secret ambush", "groups", groups))
                        .getLong("id");
        dm(ambush + "/loot/coins", Map.of("coins", "101gp 7sp"));
        dm(ambush + "/loot", Map.of("item", "ring-of-protection", "unidentified", true));
    }

    @Test
    void lootIsWhatWasPreparedAndWhatTheFallenCarriedAndUndoAddsNothingTwice() {
        long fight = dm(ambush + "/start", Map.of()).getLong("fightId");
        assertThat(refusal(409, post(group.dm(), "/loot/fights/" + fight, Map.of())))
                .contains("still under way");
        fell(fight, "Wolf");
        fell(fight, "Goblin 1");
        fell(fight, "Goblin 2");

        var loot = dm("/loot/fights/" + fight, Map.of());
        assertThat(things(loot)).containsExactly("2 Leather Armor", RING, "2 Scimitar", "2 Shield", "2 Shortbow");
        var pile = "/loot/" + loot.getLong("id");
        dm(pile + "/reveal", Map.of("revealed", true));
        var stash = Shopper.atTheStash(group);
        ok(post(
                mira.player(),
                pile + "/items/" + loot.getLong("items[2].id") + "/take",
                Map.of("holder", stash.holder())));

        command(fight, Map.of("type", "undo"));
        command(fight, Map.of("type", "remove", "target", idOf(fight, "Goblin 2")));
        assertThat(things(dm("/loot/fights/" + fight, Map.of())))
                .containsExactly("1 Leather Armor", RING, "1 Shield", "1 Shortbow");

        command(fight, Map.of("type", "undo"));
        fell(fight, "Goblin 2");
        Race.of(2, i -> dm("/loot/fights/" + fight, Map.of()));
        var again = ok(group.dm().api().get(group.api(pile)));
        assertThat(things(again)).containsExactly("2 Leather Armor", RING, "2 Shield", "2 Shortbow");
        assertThat(again.getObject("coins", Coins.class)).hasToString("101 gp 7 sp");
        assertThat(stash.things()).containsExactly("2 Scimitar");
    }

    @Test
    void aCopyHasTheLootAndEachRunGetsItsOwn() {
        var copy = "/encounters/" + dm(ambush + "/copy", Map.of()).getLong("id");
        dm(ambush + "/loot/1/remove", Map.of());
        dm(handOut(copy) + "/clear", Map.of("toStash", true));
        dm(handOut(copy) + "/clear", Map.of("toStash", true));

        assertThat(Shopper.atTheStash(group).things()).containsExactly(RING, RING);
        assertThat(Shopper.atTheStash(group).coins()).isEqualTo("202 gp 14 sp");
        assertThat(ok(group.dm().api().get(group.api("/loot"))).getList("")).isEmpty();
        assertThat(ok(group.dm().api().get(group.api(ambush + "/loot"))).getList("items"))
                .isEmpty();
    }

    @Test
    void coinsAreSplitOnceWithTheRemainderToTheStashAndARingIsTakenOnce() {
        var both = List.of(mira, Shopper.join(group, "Odo", "0"));
        var absent = Shopper.join(group, "Zed", "0");
        Sheets.change(group.dm(), Sheets.add(group, group.dm(), "Dead"), "damage", 99)
                .statusCode(200);
        var pile = handOut(ambush);
        dm(pile + "/sharers/" + absent.holder(), Map.of("shares", false));
        var take = pile + "/items/"
                + dm(pile + "/reveal", Map.of("revealed", true)).getLong("items[0].id") + "/take";
        assertThat(refusal(403, post(mira.player(), take, Map.of("holder", absent.holder()))))
                .contains("your own characters");
        assertThat(refusal(400, post(mira.player(), take, Map.of("quantity", 0))))
                .startsWith("The quantity");

        for (var path : List.of(pile + "/split", take)) {
            assertThat(Race.of(
                            2, i -> post(both.get(i).player(), path, Map.of()).statusCode()))
                    .containsExactlyInAnyOrder(200, 409);
        }

        assertThat(both).extracting(Shopper::coins).containsOnly("50 gp 3 sp");
        assertThat(both).flatExtracting(Shopper::things).containsExactly(RING);
        assertThat(absent.coins()).isEqualTo("0 gp");
        assertThat(Shopper.atTheStash(group).coins()).isEqualTo("1 gp 1 sp");
    }

    @Test
    void playersLearnNothingUntilItIsRevealedAndNeverItsNameOrWhatIsUnidentified() {
        String[] lists = {
            group.page("/panels"), group.page("/loot"), group.api("/loot"), group.api("/inventories/ledger")
        };
        var before = mira.sees(lists);

        var pile = handOut(ambush);
        dm(pile + "/coins", Map.of("coins", "1 pp"));
        assertThat(mira.sees(lists)).isEqualTo(before);
        for (var rest : List.of("/split", "/items/1/take")) {
            assertThat(refusal(404, post(mira.player(), pile + rest, Map.of()))).isEqualTo("There is no such loot.");
        }
        mira.player().page().get(group.page(pile)).then().statusCode(404);

        dm(pile + "/reveal", Map.of("revealed", true));
        ok(post(mira.player(), pile + "/split", Map.of()));
        assertThat(mira.sees(lists) + mira.sees(group.page(pile), group.api(pile)))
                .contains("Ring")
                .doesNotContainIgnoringCase("protection")
                .doesNotContain("Secret ambush");
    }

    private String handOut(String encounter) {
        return "/loot/" + dm(encounter + "/loot/hand-out", Map.of()).getLong("lootId");
    }

    private static List<String> things(JsonPath loot) {
        return loot.getList("items.collect { it.quantity + ' ' + it.name }");
    }

    private void fell(long fight, String name) {
        command(fight, Map.of("type", "damage", "target", idOf(fight, name), "amount", 50));
    }

    private String idOf(long fight, String name) {
        return ok(group.dm().api().get("/api/fights/" + fight))
                .param("name", name)
                .getString("combatants.find { it.name == name }.id");
    }

    private void command(long fight, Map<String, Object> command) {
        ok(group.dm().api().body(command).post("/api/fights/" + fight + "/commands"));
    }

    private JsonPath dm(String rest, Map<String, Object> body) {
        return ok(post(group.dm(), rest, body));
    }

    private Response post(Person person, String rest, Map<String, Object> body) {
        return person.api().body(body).post(group.api(rest));
    }
}
