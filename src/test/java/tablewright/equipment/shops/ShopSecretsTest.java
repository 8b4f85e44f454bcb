package tablewright.equipment.shops;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.equipment.shops.Shopper.ok;
import static tablewright.equipment.shops.Shopper.refusal;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tablewright.equipment.api.Goods;
import tablewright.testing.Group;

@QuarkusTest
class ShopSecretsTest {
    private Group group;
    private Stall shop;
    private Shopper mira;

    @BeforeEach
    void openShop() {
        group = Group.create();
        shop = Stall.open(group);
        mira = Shopper.join(group, "Mira", "100 gp");
    }

    @Test
    void nobodySpendsOrSellsWhatIsAnothers() {
        var odo = Shopper.join(group, "Odo", "0");
        var odoAsMira = new Shopper(group, odo.player(), mira.holder());
        long sword = mira.get(Goods.of("longsword"), 1);

        assertThat(refusal(403, shop.buy(odoAsMira, shop.stock("dagger"), 1, 200)))
                .contains("your own characters");
        assertThat(refusal(403, shop.sell(odoAsMira, sword, 1, 750))).contains("your own characters");
        assertThat(refusal(409, shop.sell(odo, sword, 1, 750))).isEqualTo("Odo no longer has that item.");
    }

    @Test
    void hiddenWaresAreNeitherShownNorSold() {
        long whip = shop.stock("whip");
        long net = shop.stock("net");
        ok(shop.change(whip, Map.of("hidden", true)));
        ok(group.dm().api().body(Map.of("hidden", true)).patch(group.api("/items/net")));

        assertThat(mira.sees(shop.page(""), shop.api(""))).doesNotContain("Whip", "Net");
        for (long ware : List.of(whip, net, 0L)) {
            assertThat(refusal(404, shop.buy(mira, ware, 1, 200))).isEqualTo("The Rusty Nail does not sell that.");
        }

        ok(shop.change(net, Map.of("hidden", false)));
        shop.stock("longsword.weapon-1");
        assertThat(shop.seenBy(mira.player()).getList("wares.name")).containsExactly("Longsword +1", "Net");
    }

    @Test
    void anUnidentifiedWareKeepsItsSecretWhenItIsBoughtSoldAndSoldOut() {
        long sword = shop.stock(Map.of("item", "longsword.flame-tongue", "unidentified", true));
        assertThat(shop.seenBy(mira.player()).getList("wares")).isEmpty();
        var name = ok(shop.change(sword, Map.of("price", "40 gp"))).getString("wares[0].name");
        var seen = new StringBuilder(
                mira.sees(shop.page(""), shop.api(""), shop.page("/buy/" + sword), shop.api("/buy/" + sword)));

        ok(shop.buy(mira, sword, 1, 4000));
        seen.append(refusal(409, shop.buy(mira, sword, 1, 4000)));
        long stack = mira.stack(name);
        seen.append(mira.sees(shop.page("?selling=true"), shop.page("/sell/" + stack), shop.api("/sell")));
        ok(shop.sell(mira, stack, 1, 750));
        seen.append(mira.sees(shop.page(""), shop.api(""), group.api("/inventories/ledger")));

        assertThat(seen)
                .contains("Unidentified")
                .doesNotContainIgnoringCase("flame")
                .doesNotContain("4,015");
        assertThat(refusal(
                        409,
                        shop.sell(mira, mira.get(Goods.of("ring-of-protection").unidentified(), 1), 1, 0)))
                .isEqualTo("The Rusty Nail makes no offer for Ring until it is identified.");
    }
}
