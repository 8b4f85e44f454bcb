package tablewright.equipment.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hibernate.SessionFactory;
import org.junit.jupiter.api.Test;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Move;
import tablewright.platform.api.Refusal;
import tablewright.rules.wealth.Coins;
import tablewright.testing.Group;
import tablewright.testing.Race;

@QuarkusTest
class InventoryTest {
    @Inject
    Inventories inventories;

    @Inject
    SessionFactory sessions;

    private final Group group = Group.create();
    private final Bag bo = Bag.shared(group, "Bo");

    private void refused(int status, String message, String type, Object... fields) {
        String before = bo.json();
        bo.send(type, fields).statusCode(status).body("detail", containsString(message));
        assertThat(bo.json()).isEqualTo(before);
    }

    @Test
    void aBagOfHoldingWeighsFifteenPoundsWhateverIsInIt() {
        long bag = bo.add("bag-of-holding", 1);
        bo.does("add", "name", "Anvil", "weight", "120 lb.", "inside", bag);
        assertThat(bo.read().getDouble("carriedPounds")).isEqualTo(15);
        assertThat(bo.read().getString("stacks[0].room.text")).isEqualTo("120 of 500 lb.");
        refused(
                409,
                "has no room for Statue: it holds 120 of 500 lb.",
                "add",
                "name",
                "Statue",
                "weight",
                "381",
                "inside",
                bag);
    }

    @Test
    void aQuiverHoldsTwentyArrowsAndNothingElse() {
        long quiver = bo.add("quiver", 1);
        long arrows = bo.add("arrow", 25);
        refused(409, "Quiver has room for only 20 of 25 × Arrow", "stow", "stack", arrows, "inside", quiver);
        refused(409, "Quiver is not made to hold Dagger", "add", "item", "dagger", "inside", quiver);
        bo.does("stow", "stack", arrows, "inside", quiver, "quantity", 20);
        assertThat(bo.lines()).containsExactly("5 Arrow", "Quiver", "- 20 Arrow");
        assertThat(bo.read().getDouble("carriedPounds")).isEqualTo(2.25);
    }

    @Test
    void containersNestButNotInThemselvesNorWithoutEnd() {
        long backpack = bo.add("backpack", 1);
        long sack = bo.does("add", "item", "sack", "inside", backpack);
        refused(409, "Backpack has no room", "add", "name", "Rock", "weight", "30", "inside", sack);
        refused(409, "cannot go inside itself", "stow", "stack", backpack, "inside", sack);
        refused(409, "cannot go inside itself", "stow", "stack", sack, "inside", sack);
        long deepest = sack;
        for (int i = 0; i < 4; i++) deepest = bo.does("add", "item", "sack", "inside", deepest);
        refused(409, "more than 5 containers deep", "add", "item", "candle", "inside", deepest);
    }

    @Test
    void stacksSplitAndMergeAndBadQuantitiesChangeNothing() {
        long torches = bo.add("torch", 6);
        assertThat(bo.add("Torch", 4)).isEqualTo(torches);
        long part = bo.does("split", "stack", torches, "quantity", " 3 ");
        assertThat(bo.lines()).containsExactly("7 Torch", "3 Torch");
        bo.does("merge", "stack", part);
        assertThat(bo.lines()).containsExactly("10 Torch");
        refused(409, "Bo has only 10 × Torch", "drop", "stack", torches, "quantity", 11);
        refused(400, "fewer than the whole stack", "split", "stack", torches, "quantity", 10);
        for (var quantity : List.of("0", "-1", "1.5", "many", "1000001")) {
            refused(400, "whole number from 1 to 1,000,000", "drop", "stack", torches, "quantity", quantity);
        }
    }

    @Test
    void aPackUnpacksIntoItsBackpackAsFarAsThatGoes() {
        bo.does("unpack", "stack", bo.add("explorers-pack", 1));
        assertThat(bo.lines()).contains("Backpack", "- Bedroll", "- 10 Torch").hasSize(8);
        assertThat(bo.read().getDouble("carriedPounds")).isEqualTo(59);
        bo.reverse(bo.lastLine()).statusCode(200);
        assertThat(bo.lines()).containsExactly("Explorer's Pack");
    }

    @Test
    void whatIsTakenUpPutsAwayWhatIsInItsWay() {
        long daggers = bo.add("dagger", 3);
        bo.does("equip", "stack", daggers);
        bo.does("equip", "stack", bo.add("shield", 1));
        bo.does("equip", "stack", bo.add("leather-armor", 1));
        assertThat(bo.lines()).containsExactly("Dagger main-hand", "Shield off-hand", "Leather Armor worn", "2 Dagger");
        bo.does("equip", "stack", bo.add("greataxe", 1));
        bo.does("equip", "stack", bo.add("chain-mail", 1));
        assertThat(bo.lines())
                .containsExactly("Greataxe both-hands", "Chain Mail worn", "3 Dagger", "Leather Armor", "Shield");
        refused(400, "Torch cannot be worn", "equip", "stack", bo.add("torch", 1), "position", "worn");
    }

    @Test
    void threeAttunementsAtMostWhichEndWithGivingAway() {
        long ring = bo.does("attune", "stack", bo.add("ring-of-protection", 1));
        refused(409, "another Ring of Protection", "attune", "stack", bo.add("ring-of-protection", 1));
        bo.does("attune", "stack", bo.add("cloak-of-protection", 1));
        bo.does("attune", "stack", bo.add("amulet-of-health", 1));
        long gauntlets = bo.add("gauntlets-of-ogre-power", 1);
        refused(409, "already attuned to three items", "attune", "stack", gauntlets);
        var cy = Bag.shared(group, "Cy");
        bo.does("give", "stack", ring, "to", cy.id());
        assertThat(cy.read().getList("stacks.attuned")).containsExactly(false);
        bo.does("attune", "stack", gauntlets);
    }

    @Test
    void aWandOutlastsItsChargesAndAKitDoesNot() {
        long wand = bo.does("use", "stack", bo.add("wand-of-magic-missiles", 2), "quantity", 7);
        refused(409, "only 0 of 7 left", "use", "stack", wand);
        bo.does("use", "stack", bo.does("use", "stack", bo.add("healers-kit", 1), "quantity", 9));
        assertThat(bo.read().getList("stacks.chargesLeft")).containsExactly(0, 7);
        bo.does("set-charges", "stack", wand, "quantity", 7);
        assertThat(bo.lines()).containsExactly("2 Wand of Magic Missiles");
    }

    @Test
    void coinsArePaidWithChangeAndSharedWithTheRestToTheStash() {
        bo.does("receive", "coins", "12gp 1sp");
        bo.does("pay", "coins", "4 SP");
        assertThat(bo.coins()).isEqualTo("11 gp 7 sp");
        refused(409, "Bo has 11 gp 7 sp, which is 3 sp short of 12 gp.", "pay", "coins", "12 gp");
        refused(400, "cannot be negative", "pay", "coins", "-5 gp");
        var cy = Bag.shared(group, "Cy");
        var di = Bag.shared(group, "Di");
        bo.does("share", "coins", "10 gp", "holders", List.of(bo.id(), cy.id(), di.id()));
        assertThat(List.of(
                        bo.coins(), cy.coins(), Bag.named(group, "Party stash").coins()))
                .containsExactly("5 gp 3 cp", "3 gp 3 sp 3 cp", "1 cp");
    }

    @Test
    void aMountCarriesOnlySoMuch() {
        var mule = Bag.open(group, Map.of("kind", "mount", "name", "Bess", "item", "mule"));
        long anvils = bo.does("add", "name", "Anvil", "weight", "140", "quantity", 4);
        refused(
                409,
                "Bess carries at most 420 lb., and that would make 560 lb.",
                "give",
                "stack",
                anvils,
                "to",
                mule.id());
        bo.does("give", "stack", anvils, "to", mule.id(), "quantity", 3);
        group.dm().api().delete(mule.path()).then().statusCode(409);
    }

    @Test
    void theDmGivesMovesAndTakesInBulkAllOrNothing() {
        var cy = Bag.shared(group, "Cy");
        var both = List.of(bo.id(), cy.id());
        bulk(200, Map.of("type", "give-item", "item", "arrow", "holders", both));
        bo.does("receive", "coins", "5 gp");
        bulk(409, Map.of("type", "take-coins", "coins", "1 gp", "holders", both));
        assertThat(bo.coins()).isEqualTo("5 gp");
        bo.does("add", "item", "torch", "inside", bo.add("sack", 1));
        bulk(200, Map.of("type", "move", "stacks", bo.read().getList("stacks.id"), "to", cy.id()));
        assertThat(cy.lines()).containsExactly("40 Arrow", "Sack", "- Torch");
        bulk(200, Map.of("type", "take", "stacks", cy.read().getList("stacks.id")));
        assertThat(cy.lines()).isEmpty();
    }

    private void bulk(int status, Map<String, Object> order) {
        group.dm().api().body(order).post(group.api("/inventories/bulk")).then().statusCode(status);
    }

    @Test
    void ofThoseWhoRaceForTheLastPotionOneGetsItAndOnePays() {
        long potion = bo.add("potion-of-healing-common", 1);
        var buyers = List.of(Bag.shared(group, "Cy"), Bag.shared(group, "Di"), Bag.shared(group, "Ed"));
        buyers.forEach(buyer -> buyer.does("receive", "coins", "50 gp"));
        var told = Race.of(buyers.size(), runner -> {
            long buyer = buyers.get(runner).id();
            try {
                return inventories
                                .trade(
                                        group.id(),
                                        null,
                                        "Bought",
                                        List.of(
                                                new Move.OfCoins(buyer, bo.id(), Coins.worth(5000)),
                                                Move.of(bo.id(), potion, 1, buyer)))
                                .stackIds()
                                .size()
                        + " bought";
            } catch (Refusal refusal) {
                return refusal.getMessage();
            }
        });
        assertThat(told)
                .containsOnlyOnce("1 bought")
                .containsOnly("1 bought", "Bo no longer has that item. Somebody may just have taken it.");
        assertThat(buyers.stream().map(it -> it.coins() + it.lines()))
                .containsExactlyInAnyOrder("0 gp[Potion of Healing]", "50 gp[]", "50 gp[]");
    }

    @Test
    void aCommandSentTwiceAppliesOnce() {
        Race.of(
                2,
                runner -> group.dm()
                        .api()
                        .header("Idempotency-Key", "once")
                        .body(Map.of("type", "receive", "coins", "5 gp"))
                        .post(bo.path() + "/commands")
                        .then()
                        .statusCode(200));
        assertThat(bo.coins()).isEqualTo("5 gp");
    }

    @Test
    void theQueriesDoNotGrowWithTheStacks() {
        bo.does("add", "item", "torch", "inside", bo.add("sack", 1));
        var pages = List.of("/inventories", "/inventories/" + bo.id(), "/inventories/ledger");
        var few = pages.stream().map(this::queries).toList();
        var moves = inventories.read(group.id(), bo.id()).stacks().stream()
                .flatMap(stack -> IntStream.range(0, 100)
                        .mapToObj(i -> Move.created(stack.truth().goods().unidentified(), 1, bo.id())))
                .toList();
        inventories.trade(group.id(), null, "Found", moves);
        assertThat(pages.stream().map(this::queries)).isEqualTo(few);
    }

    /** The least of several, because the server's timers run queries too. */
    private long queries(String page) {
        var statistics = sessions.getStatistics();
        statistics.setStatisticsEnabled(true);
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 3; i++) {
            statistics.clear();
            group.dm().page().get(group.page(page)).then().statusCode(200);
            least = Math.min(least, statistics.getPrepareStatementCount());
        }
        statistics.setStatisticsEnabled(false);
        assertThat(least).isPositive();
        return least;
    }
}
