package tablewright.equipment.shops;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;

/**
 * A shop for scripts. Players get neither the markup nor the wares that are withheld or sold out.
 *
 * @param wares left out in a list of shops
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ShopJson(
        long id,
        String name,
        boolean open,
        @Nullable Integer markup,
        int buyBack,
        @Nullable List<WareJson> wares) {

    /**
     * One ware as customers see it.
     *
     * @param key left out unless it is an identified item of the catalog
     * @param priceCopper for a bundle
     * @param stock in single pieces; left out if it is unlimited
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record WareJson(
            long id,
            @Nullable String key,
            String name,
            String category,
            boolean identified,
            int bundle,
            long priceCopper,
            @Nullable Integer stock,
            @Nullable WareSecrets dm) {

        static WareJson of(Ware ware, boolean forDm) {
            var goods = ware.goods();
            return new WareJson(
                    ware.id(),
                    goods.known() && !goods.key().isEmpty() ? goods.key() : null,
                    ware.look().name(),
                    ware.look().category().key(),
                    goods.known(),
                    ware.look().bundle(),
                    ware.priceCopper(),
                    ware.unlimited() ? null : ware.count(),
                    forDm ? new WareSecrets(goods.key(), ware.truth().name(), ware.ownPrice(), ware.withheld()) : null);
        }
    }

    /** What only the DM is told. {@code withheld} says why players do not see the ware, and is empty if they do. */
    public record WareSecrets(
            String key, String name, @Nullable Long ownPriceCopper, String withheld) {}

    static ShopJson of(Shop shop, Membership member) {
        return of(shop, member, null);
    }

    static ShopJson of(Storefront store, Membership member) {
        var wares = member.isDm() ? store.wares() : store.onSale();
        return of(
                store.shop(),
                member,
                wares.stream().map(ware -> WareJson.of(ware, member.isDm())).toList());
    }

    private static ShopJson of(Shop shop, Membership member, @Nullable List<WareJson> wares) {
        var terms = shop.terms();
        return new ShopJson(
                shop.id(), shop.name(), shop.open(), member.isDm() ? terms.markup() : null, terms.buyBack(), wares);
    }
}
