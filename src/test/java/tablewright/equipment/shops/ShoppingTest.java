package tablewright.equipment.shops;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.equipment.shops.Shopper.ok;
import static tablewright.equipment.shops.Shopper.refusal;

import io.quarkus.test.junit.QuarkusTest;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tablewright.equipment.api.Goods;
import tablewright.testing.Group;
import tablewright.testing.Race;

@QuarkusTest
class ShoppingTest {
    private Group group;
    private Stall shop;
    private Shopper mira;

    @BeforeEach
    void openShop() {
        group = Group.create();
        shop = Stall.open(group);
        mira = Shopper.join(group, "Mira", "10 pp");
    }

    @Test
    void bundlesAndSinglePiecesArePaidWithChange() {
        long arrows = shop.stock("arrow");

        ok(shop.buy(mira, arrows, 20, 100));
        ok(shop.buy(mira, arrows, " 3 ", 15));
        assertThat(mira.coins()).isEqualTo("9 pp 8 gp 8 sp 5 cp");
        assertThat(mira.things()).containsExactly("23 Arrow");

        ok(shop.set("markup", "+10 %"));
        ok(shop.buy(mira, arrows, 40, 220));
        ok(shop.change(arrows, Map.of("price", "1gp 5sp")));
        ok(shop.buy(mira, arrows, 2, 15));
        assertThat(mira.things()).containsExactly("65 Arrow");
    }

    @Test
    void aDealThatCannotBeMadeSaysWhyAndChangesNothing() {
        long plate = shop.stock("plate-armor");
        long arrows = shop.stock(Map.of("item", "arrow", "quantity", 30));
        long quiver = mira.get(Goods.of("quiver"), 1);

        assertThat(refusal(409, shop.buy(mira, plate, 1, 150_000))).contains("1,400 gp short of 1,500 gp");
        assertThat(refusal(409, shop.buy(mira, arrows, 31, 155))).contains("only 30 × Arrow left");
        for (var quantity : List.of("0", "-1", "1.5", "many", "", "1000001")) {
            assertThat(refusal(400, shop.buy(mira, arrows, quantity, 5))).startsWith("The quantity");
        }
        var intoTheQuiver = Map.of("quantity", 25, "inside", quiver, "totalCopper", 125);
        assertThat(refusal(409, mira.player().api().body(intoTheQuiver).post(shop.api("/buy/" + arrows))))
                .contains("Quiver has room for only 20");
        assertThat(refusal(400, mira.player().api().body(Map.of()).post(shop.api("/buy/" + arrows))))
                .contains("totalCopper");
        ok(shop.set("markup", 20));
        assertThat(refusal(409, shop.buy(mira, arrows, 20, 100))).contains("now comes to 1 gp 2 sp");

        assertThat(mira.coins()).isEqualTo("10 pp");
        assertThat(mira.things()).containsExactly("1 Quiver");
        assertThat(shop.seenBy(mira.player()).getInt("wares[0].stock")).isEqualTo(30);
    }

    @Test
    void ofTwoPlayersRacingForTheLastPotionOneIsToldAndPaysNothing() {
        var both = List.of(mira, Shopper.join(group, "Odo", "10 pp"));
        long potion = shop.stock(Stall.POTION);

        var answers = Race.of(2, i -> shop.buy(both.get(i), potion, 1, 5000));

        int winner = answers.get(0).statusCode() == 200 ? 0 : 1;
        assertThat(both.get(winner).things()).containsExactly("1 Potion of Healing");
        assertThat(both.get(winner).coins()).isEqualTo("5 pp");
        assertThat(refusal(409, answers.get(1 - winner))).contains("Potion of Healing is sold out");
        assertThat(both.get(1 - winner).things()).isEmpty();
        assertThat(both.get(1 - winner).coins()).isEqualTo("10 pp");
    }

    @Test
    void aDoubleTapBuysOnce() {
        long dagger = shop.stock("dagger");

        var statuses = Race.of(
                3,
                i -> mira.player()
                        .htmx()
                        .header("Idempotency-Key", "tap")
                        .formParams("quantity", 1, "totalCopper", 200)
                        .post(shop.page("/buy/" + dagger))
                        .statusCode());

        assertThat(statuses).containsOnly(204);
        assertThat(mira.things()).containsExactly("1 Dagger");
        assertThat(mira.coins()).isEqualTo("9 pp 8 gp");
    }

    @Test
    void whatIsSoldGoesOnTheShelfAndTheLedgerTakesItBack() {
        long sword = mira.get(Goods.of("longsword"), 1);

        long line = ok(shop.sell(mira, sword, 1, 750)).getLong("ledgerLine");

        assertThat(mira.coins()).isEqualTo("10 pp 7 gp 5 sp");
        assertThat(shop.seenBy(mira.player()).getString("wares.collect { [it.name, it.stock, it.priceCopper] }"))
                .isEqualTo("[[Longsword, 1, 1500]]");
        ok(group.dm().api().post(group.api("/inventories/ledger/" + line + "/reverse")));
        assertThat(mira.things()).containsExactly("1 Longsword");
        assertThat(shop.seenBy(mira.player()).getList("wares")).isEmpty();
    }

    @Test
    void theShopPaysTreasureInFullUsedKitsInPartAndNeverMoreThanItAsks() {
        mira.get(Goods.freeText("Ruby", BigDecimal.ZERO, 5000), 1);
        mira.get(Goods.of("healers-kit").withSpent(6), 1);
        mira.get(Goods.of("longsword"), 1);
        long bullet = mira.get(Goods.of("sling-bullet"), 1);
        ok(shop.change(shop.stock("longsword"), Map.of("price", "2 gp")));

        assertThat(ok(mira.player().api().get(shop.api("/sell"))).getList("totalCopper"))
                .containsExactly(100, 200, 5000, 0);
        assertThat(refusal(409, shop.sell(mira, bullet, 1, 0))).contains("less than a copper piece");
    }

    @Test
    void aContainerIsNotSoldWithItsContents() {
        long quiver = mira.get(Goods.of("quiver"), 1);
        ok(mira.player()
                .api()
                .body(Map.of("inside", quiver, "totalCopper", 100))
                .post(shop.api("/buy/" + shop.stock("arrow"))));

        assertThat(refusal(409, shop.sell(mira, quiver, 1, 50))).isEqualTo("Empty the Quiver before you sell it.");
    }

    @Test
    void aQuoteSaysWhatArmorWouldDo() {
        var changes = ok(mira.player().api().get(shop.api("/buy/" + shop.stock("chain-mail"))));

        assertThat(changes.getList("changes.collect { it.before + ' to ' + it.after }"))
                .contains("11 to 16");
    }
}
