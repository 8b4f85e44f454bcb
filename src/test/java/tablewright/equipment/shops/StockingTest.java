package tablewright.equipment.shops;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.equipment.shops.Shopper.ok;
import static tablewright.equipment.shops.Shopper.refusal;

import io.quarkus.arc.Arc;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tablewright.equipment.api.Catalog;
import tablewright.testing.Group;

@QuarkusTest
class StockingTest {
    private Group group;
    private Stall shop;

    @BeforeEach
    void openShop() {
        group = Group.create();
        shop = Stall.open(group);
    }

    @Test
    void stockIsCountedPricedAndRemoved() {
        long arrows = shop.stock(Map.of("item", "arrow", "quantity", 20));
        shop.stock("arrow");
        long ale = shop.stock(Map.of("name", "Ale", "value", "4 cp"));
        assertThat(wares()).isEqualTo("[[Ale, null, 4], [Arrow, 40, 100]]");

        ok(shop.change(arrows, Map.of("stock", 7, "price", "1,500 gp")));
        assertThat(refusal(400, shop.change(arrows, Map.of("stock", -1, "price", "1 cp"))))
                .startsWith("The stock");
        assertThat(refusal(400, shop.change(arrows, Map.of("price", "12")))).contains("needs a coin");
        assertThat(refusal(400, shop.change(ale, Map.of("identified", false)))).contains("cannot be unlimited");
        assertThat(refusal(400, shop.set("buyBack", 101))).startsWith("The buy-back rate");
        assertThat(wares()).isEqualTo("[[Ale, null, 4], [Arrow, 7, 150000]]");

        group.dm().api().delete(shop.api("/wares/" + arrows)).then().statusCode(204);
        assertThat(wares()).isEqualTo("[[Ale, null, 4]]");
        group.dm().api().delete(shop.api("")).then().statusCode(204);
        assertThat(ok(group.dm().api().get(group.api("/shops"))).getList("")).isEmpty();
    }

    @Test
    void anIdentifiedWareJoinsItsLike() {
        shop.stock(Map.of("item", Stall.POTION, "quantity", 2));
        long unknown = shop.stock(Map.of("item", Stall.POTION, "quantity", 3, "unidentified", true));

        ok(shop.change(unknown, Map.of("identified", true)));

        assertThat(wares()).isEqualTo("[[Potion of Healing, 5, 5000]]");
    }

    @Test
    void aRandomStockSuitsTheKindAndTheWealthAndLeavesOutWhatIsHidden() {
        ok(group.dm().api().body(Map.of("hidden", true)).patch(group.api("/items/dagger")));

        var stock = ok(group.dm()
                .api()
                .body(Map.of("kind", "Weaponsmith", "wealth", "poor", "seed", 1))
                .post(shop.api("/fill")));

        assertThat(stock.getList("wares.category")).hasSizeGreaterThan(5).containsOnly("weapon");
        assertThat(stock.getList("wares.key")).contains("spear").doesNotContain("dagger", "longbow");
        assertThat(stock.getInt("wares.priceCopper.max()")).isLessThanOrEqualTo(5000);
    }

    @Test
    void everyKindOfShopHasSomethingAtEveryWealthAndItsStaplesExist() {
        var catalog = Arc.container().select(Catalog.class).get();
        var items = QuarkusTransaction.requiringNew().call(() -> catalog.of(group.id()));
        for (var kind : ShopKind.values()) {
            assertThat(kind.staples()).allMatch(key -> items.find(key).isPresent());
            for (var wealth : Wealth.values()) {
                assertThat(new Assortment(kind, wealth, 7).draw(items, Set.of()))
                        .as("%s %s", wealth, kind)
                        .isNotEmpty()
                        .allMatch(it -> !it.item().needsBase()
                                && items.isNoSecret(it.item().key()))
                        .extracting(it -> it.item().key())
                        .doesNotHaveDuplicates();
            }
        }
    }

    private String wares() {
        return shop.seenBy(group.dm()).getString("wares.collect { [it.name, it.stock, it.priceCopper] }");
    }
}
