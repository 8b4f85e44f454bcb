package tablewright.characters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasItems;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tablewright.campaigns.api.Campaigns;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.ItemPreview;
import tablewright.equipment.api.ItemPreview.Change;
import tablewright.equipment.api.Stack;
import tablewright.testing.Group;

/** Mira has Strength 16, Dexterity 12, chain mail, a shield and a longsword. */
@QuarkusTest
class LoadoutTest {
    @Inject
    ItemPreview preview;

    @Inject
    Campaigns campaigns;

    @Inject
    Catalog catalog;

    private Group group;
    private long mira;
    private Belongings gear;

    @BeforeEach
    void typeInMira() {
        group = Group.create();
        mira = Sheets.add(group, group.dm(), "Mira");
        gear = new Belongings(group, mira);
    }

    @Test
    void typedGearBecomesTheFirstStacksAndIsNotHandedOutTwice() {
        Sheets.replace(group.dm(), mira, 0, Sheets.fighter("Mira the Bold")).statusCode(200);

        assertThat(gear.stacksOf("longsword"))
                .singleElement()
                .extracting(Stack::position)
                .isEqualTo(Stack.Position.MAIN_HAND);
        sheet().body("carriedPounds", is(55 + 6 + 3), "coins.gp", is(0), "load.limit", is(240));
    }

    @Test
    void theSheetFollowsWhatIsWornAndAtTheReady() {
        gear.equip("plate-armor.armor-1");
        gear.handle("unequip", gear.stacksOf("shield").get(0).id()).statusCode(200);
        gear.give("mace.weapon-2", 1);
        gear.tryToGive(Map.of("item", "dagger", "inside", gear.give("backpack", 1)))
                .statusCode(200);

        sheet().body("defenses[0].value", is("19"))
                .body("attacks.name", contains("Longsword", "Longsword (two hands)", "Mace +2", "Unarmed Strike"))
                .body("attacks[2].toHit", is(7), "attacks[2].damage[0].dice", is("1d6+5"));
    }

    @Test
    void aRingWorksOnceItIsAttunedAndTheSheetSaysSo() {
        long ring = gear.equip("ring-of-protection");
        sheet().body("defenses[0].value", is("18"));

        gear.handle("attune", ring).statusCode(200);

        sheet().body("defenses[0].value", is("19"), "saves.con", is(5))
                .body("defenses[0].explanation", is("16 Chain Mail + 2 shield + 1 magic items"));
    }

    @Test
    void onlyTheDmLetsAFighterAttuneToAPaladinsSwordOrTypesInAFreeWeapon() {
        var player = group.join();
        player.page().post(group.page("/characters/" + mira + "/claim"));
        long sword = gear.give("longsword.holy-avenger", 1);
        var paper = Sheets.fighter("Mira");
        paper.put("attacks", List.of(Map.of("weapon", "longsword"), Map.of("weapon", "greatsword")));

        gear.send(player, Map.of("type", "attune", "stack", sword))
                .statusCode(403)
                .body("detail", containsString("Mira is not a paladin"));
        Sheets.replace(player, mira, 0, paper).statusCode(400).body("detail", containsString("has no Greatsword"));
        assertThat(gear.count("greatsword")).isZero();

        gear.handle("attune", sword).statusCode(200);
        Sheets.replace(group.dm(), mira, 0, paper)
                .body("attacks.name", hasItems("Greatsword", "Holy Avenger longsword"));
    }

    @Test
    void anUnidentifiedWeaponIsAPlainOne() {
        gear.send(Map.of("type", "add", "item", "mace.weapon-2", "unidentified", true))
                .statusCode(200);
        var player = group.join();
        player.page().post(group.page("/characters/" + mira + "/claim"));

        Sheets.read(player, mira).body("attacks[1].name", is("Mace"), "attacks[1].toHit", is(5));
        for (String page : List.of("", "/edit")) {
            assertThat(player.page()
                            .get(group.page("/characters/" + mira + page))
                            .asString())
                    .contains("Mace")
                    .doesNotContain("Mace +2", "weapon-2");
        }
    }

    @Test
    void anOverrideWaitsForItsWeaponAndDoesNotBringItBack() {
        var paper = Sheets.fighter("Mira");
        paper.put("attacks", List.of(Map.of("weapon", "longsword", "name", "Oathkeeper", "toHit", 9)));
        Sheets.read(group.dm(), Sheets.add(group, group.dm(), paper)).body("attacks[0].name", is("Oathkeeper"));
        Sheets.replace(group.dm(), mira, 0, paper).body("attacks[0].name", is("Oathkeeper"), "attacks[0].toHit", is(9));

        gear.handle("drop", gear.stacksOf("longsword").get(0).id()).statusCode(200);
        paper.put("level", 4);

        Sheets.replace(group.dm(), mira, 1, paper).statusCode(200).body("attacks.name", not(hasItem("Oathkeeper")));
    }

    @Test
    void aWeaponThatWasNotLearnedLosesTheProficiencyBonus() {
        var paper = Sheets.fighter("Mira");
        paper.put("picks", Map.of("weapon-training", "Simple, rapier"));
        Sheets.replace(group.dm(), mira, 0, paper).body("attacks[0].toHit", is(3));

        paper.put("picks", Map.of("weapon-training", "spoons"));
        Sheets.replace(group.dm(), mira, 1, paper).statusCode(400).body("detail", containsString("spoons"));
    }

    @Test
    void coinsWeighFiftyToThePoundAndCanSlowTheirOwner() {
        group.dm()
                .api()
                .body(Map.of("options", Map.of("encumbrance", "5e-variant")))
                .patch(group.api("/rules"));
        gear.send(Map.of("type", "receive", "coins", "850 gp")).statusCode(200);

        sheet().body("coins.gp", is(850), "carriedPounds", is(64 + 17), "speed", is(20));
    }

    @Test
    void onlyTheDmGivesAndABadGiftChangesNothing() {
        group.join()
                .api()
                .body(Map.of("item", "torch"))
                .post("/api/characters/" + mira + "/items")
                .then()
                .statusCode(403);
        gear.tryToGive(Map.of("item", "torch", "quantity", 0)).statusCode(400);
        gear.tryToGive(Map.of("item", "moon")).statusCode(404);

        sheet().body("carriedPounds", is(64));
    }

    @Test
    void aPotionFromTheInventoryHeals() {
        Sheets.change(group.dm(), mira, "damage", 4);

        gear.handle("use", gear.give("potion-of-healing-common", 2)).statusCode(200);

        sheet().body("hitPoints", is(30));
        assertThat(gear.count("potion-of-healing-common")).isEqualTo(1);
    }

    @Test
    void aPreviewShowsWhatWouldChangeToThoseWhoMaySeeTheSheet() {
        var dm = campaigns.dmOf(group.dm(), group.id());
        var greatsword = catalog.of(dm).get("greatsword");
        var stranger = campaigns.memberOf(group.join(), group.id());

        assertThat(preview.changes(dm, mira, greatsword))
                .contains(
                        new Change("Greatsword", "Longsword: +5, 1d8+3 slashing", "+5, 2d6+3 slashing"),
                        new Change("AC", "18", "16"),
                        new Change("Load", "64 of 240 lb.", "70 of 240 lb."))
                .noneMatch(it -> it.label().startsWith("Longsword"));
        assertThat(preview.wearers(stranger)).isEmpty();
        assertThatThrownBy(() -> preview.changes(stranger, mira, greatsword)).hasMessageContaining("for its player");
    }

    @Test
    void theSheetGivesTheReasonsOfRevisedWeapons() {
        var revised = Group.create("revised");
        var paper = Sheets.fighter("Nix");
        paper.put("abilities", Map.of("str", 8, "dex", 14, "con", 10, "int", 10, "wis", 10, "cha", 10));
        paper.putAll(Map.of("worn", Map.of(), "attacks", List.of(Map.of("weapon", "shortsword"))));
        long nix = Sheets.add(revised, revised.dm(), paper);

        assertThat(revised.dm().page().get(revised.page("/characters/" + nix)).asString())
                .contains("1d6-1", "+ 1 light", "1d6 + 2 DEX - 3 for STR in place of DEX")
                .doesNotContain("magic items");
    }

    private ValidatableResponse sheet() {
        return Sheets.read(group.dm(), mira);
    }
}
