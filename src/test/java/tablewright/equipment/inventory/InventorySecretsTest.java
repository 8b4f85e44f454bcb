package tablewright.equipment.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.characters.Sheets;
import tablewright.testing.Group;
import tablewright.testing.Person;

@QuarkusTest
class InventorySecretsTest {
    private final Person dm = Person.create("Dana");
    private final Person pat = Person.create("Pat");

    @ParameterizedTest
    @CsvSource({
        "longsword, longsword.flame-tongue",
        "potion-of-healing-common, potion-of-poison",
        "bag-of-holding, bag-of-devouring"
    })
    void aPlayerGetsTheSameBytesWhateverAnUnidentifiedItemIs(String one, String other) {
        assertThat(allThatThePlayerGets(one, one, false)).isEqualTo(allThatThePlayerGets(other, one, true));
    }

    /** The secret lies beside a second unidentified item, which may or may not be of the same kind. */
    private String allThatThePlayerGets(String secret, String beside, boolean villain) {
        var group = Group.create(dm, "all");
        long character = Sheets.add(group, group.join(pat), "Bo");
        var bo = Bag.named(group, "Bo");
        var cy = Bag.shared(group, "Cy");
        long stack = bo.does("add", "item", secret, "quantity", 2, "unidentified", true, "looksLike", "Odd thing");
        long second = bo.does("add", "item", beside, "unidentified", true, "looksLike", "Odd thing");
        long torch = bo.add("torch", 1);
        if (villain) Bag.open(group, Map.of("kind", "npc", "name", "Villain")).add("dagger", 1);
        var seen = new StringBuilder();
        for (var type : List.of("merge", "attune", "set-charges", "unpack", "identify", "equip")) {
            seen.append(bo.as(pat)
                    .send(type, "stack", second, "quantity", 1)
                    .extract()
                    .asString());
            seen.append(pat.htmx()
                    .formParams("type", type, "stack", stack, "quantity", 1)
                    .post(group.page("/inventories/" + bo.id() + "/commands"))
                    .asString());
            stack = bo.read().getLong("stacks.findAll { it.secret && it.id != " + second + " }.id.min()");
        }
        seen.append(pat.page()
                .get(group.page("/characters/" + character))
                .then()
                .statusCode(200)
                .extract()
                .asString());
        seen.append(Sheets.read(pat, character).statusCode(200).extract().asString());
        seen.append(bo.as(pat)
                .send("stow", "stack", torch, "inside", stack)
                .extract()
                .asString());
        seen.append(pat.page()
                .get(group.page("/inventories/" + bo.id() + "/stacks/" + stack))
                .then()
                .statusCode(200)
                .extract()
                .asString());
        bo.as(pat).does("give", "stack", stack, "quantity", 1, "to", cy.id());
        for (var page : List.of("/" + bo.id(), "/" + cy.id(), "/" + bo.id() + "/coins", "/ledger")) {
            seen.append(pat.page()
                    .get(group.page("/inventories" + page))
                    .then()
                    .statusCode(200)
                    .extract()
                    .asString());
        }
        for (var call : List.of("", "/receivers", "/ledger")) {
            seen.append(pat.api()
                    .get(group.api("/inventories" + call))
                    .then()
                    .statusCode(200)
                    .extract()
                    .asString());
        }
        // Only ids and times differ between two campaigns, and the sheet's hashes of the parts that hold those ids.
        return seen.toString()
                .replaceAll("stamps=[\\w.]+", "")
                .replaceAll("\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z", "")
                .replaceAll(
                        "(?<=campaigns/|characters/|inventories/|holder=|who=|since=|character=|stack-|id=\"use-|stack=\"|\"id\":|Id\":|\"inventory\":|\"stack\":|name=\"(stack|to|holders|character)\" value=\")\\d+",
                        "");
    }

    @Test
    void identifyingTellsAllAndTheDmAlwaysKnows() {
        var group = Group.create(dm, "standard");
        var bo = Bag.shared(group, "Bo");
        var seen = bo.as(group.join(pat));
        long sword = bo.does("add", "item", "longsword.weapon-2", "unidentified", true);
        assertThat(seen.lines()).containsExactly("Longsword");
        assertThat(seen.json()).doesNotContain("weapon-2", "+2").contains("\"costCopper\":null");
        assertThat(bo.read().getString("stacks[0].secret.name")).contains("+2");
        bo.does("identify", "stack", sword);
        assertThat(seen.read().getString("stacks[0].item")).isEqualTo("longsword.weapon-2");
    }

    @Test
    void aPlayerReachesTheirOwnAndWhatIsSharedAndMakesNoMoney() {
        var group = Group.create(dm, "standard");
        Sheets.add(group, group.join(pat), "Mira");
        Sheets.add(group, dm, "Tor");
        var mira = Bag.named(group, "Mira");
        var tor = Bag.named(group, "Tor");
        var villain = Bag.open(group, Map.of("kind", "npc", "name", "Villain"));
        long dagger = villain.add("dagger", 2);
        villain.does("give", "stack", dagger, "quantity", 1, "to", mira.id());
        assertThat(mira.as(pat).ledger().getString("lines[0].movements[0].from"))
                .isEqualTo("Somebody");

        long key = mira.as(pat).does("add", "name", "<b>Key</b>", "weight", "1/4 lb.");
        assertThat(pat.page().get(group.page("/inventories/" + mira.id())).asString())
                .contains("&lt;b&gt;Key", "0.25 lb.");
        mira.as(pat).send("give", "stack", key, "to", villain.id()).statusCode(404);
        mira.as(pat).send("drop", "stack", dagger).statusCode(409);
        mira.as(pat).does("give", "stack", key, "to", tor.id());
        tor.as(pat).send("drop", "stack", key).statusCode(403);
        pat.api().get(villain.path()).then().statusCode(404);
        mira.as(pat).send("receive", "coins", "1 gp").statusCode(403);
        mira.as(pat).send("add", "item", "dagger").statusCode(403);
        mira.as(pat).send("add", "name", "Gem", "value", "50 gp").statusCode(403);
        pat.api()
                .body(Map.of("type", "take"))
                .post(group.api("/inventories/bulk"))
                .then()
                .statusCode(403);
        for (var page : List.of("/party", "/grant", "/suggestions?name=sword", "/new")) {
            pat.page().get(group.page("/inventories" + page)).then().statusCode(403);
        }
        Person.create().api().get(mira.path()).then().statusCode(404);
    }
}
