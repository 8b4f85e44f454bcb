package tablewright.equipment.shops;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Objects;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.ItemPreview;
import tablewright.platform.api.Commands;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;
import tablewright.rules.gear.Column;

/** The shops as customers see them. */
@Path("/campaigns/{campaignId}/shops")
@Produces(MediaType.TEXT_HTML)
public class CounterPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Shops shops;

    @Inject
    Till till;

    @Inject
    Commands commands;

    @Inject
    LiveUpdates live;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    record Counter(long revision, Storefront store, Inventory customer, List<Holder> customers, boolean selling) {
        public List<Storefront.Offer> offers() {
            return store.offers(customer);
        }

        public boolean affords(Ware ware) {
            return ware.priceCopper() <= customer.coins().copper();
        }
    }

    @CheckedTemplate(basePath = "equipment/shops")
    static class Templates {
        static native TemplateInstance list(Membership membership, long revision, List<Shop> shops);

        static native TemplateInstance counter(Membership membership, Counter counter);

        static native TemplateInstance counter$shelves(Membership membership, Counter counter);

        static native TemplateInstance deal(Deal deal, List<Column> columns, List<ItemPreview.Change> changes);

        static native TemplateInstance deal$quote(Deal deal);
    }

    @GET
    public TemplateInstance list(@RestPath long campaignId) {
        long revision = live.revision(Campaigns.channel(campaignId));
        var member = campaigns.memberOf(viewer, campaignId);
        return Templates.list(member, revision, shops.of(member));
    }

    @GET
    @Path("{id}")
    public TemplateInstance page(
            @RestPath long campaignId,
            @RestPath long id,
            @RestQuery @Nullable Long holder,
            @RestQuery boolean selling) {
        var member = campaigns.memberOf(viewer, campaignId);
        return Templates.counter(member, counter(member, id, holder, selling));
    }

    /** Customers of a shop that has just closed are sent back to the list. */
    @GET
    @Path("{id}/shelves")
    public Response shelves(
            @RestPath long campaignId,
            @RestPath long id,
            @RestQuery @Nullable Long holder,
            @RestQuery boolean selling) {
        var member = campaigns.memberOf(viewer, campaignId);
        if (!shops.isThereFor(member, id)) return visit.redirect(Shop.listPath(campaignId));
        return Response.ok(Templates.counter$shelves(member, counter(member, id, holder, selling)))
                .build();
    }

    /** With {@code again}, only the total. */
    @GET
    @Path("{id}/buy/{wareId}")
    public TemplateInstance toBuy(
            @RestPath long campaignId,
            @RestPath long id,
            @RestPath long wareId,
            @RestQuery @Nullable Long holder,
            @RestQuery @Nullable String quantity,
            @RestQuery boolean again) {
        var member = campaigns.memberOf(viewer, campaignId);
        var store = shops.read(member, id);
        var deal = till.toBuy(member, store, wareId, Order.of(holder, quantity));
        if (again) return Templates.deal$quote(deal);
        var item = deal.look().item();
        return Templates.deal(
                deal, item == null ? List.of() : store.catalog().columns(item), till.changes(member, deal));
    }

    @POST
    @Path("{id}/buy/{wareId}")
    public void buy(
            @RestPath long campaignId,
            @RestPath long id,
            @RestPath long wareId,
            @RestForm @Nullable Long holder,
            @RestForm @Nullable String quantity,
            @RestForm @Nullable Long inside,
            @RestForm boolean equip,
            @RestForm @Nullable Long totalCopper) {
        var member = campaigns.memberOf(viewer, campaignId);
        commands.once(
                () -> till.buy(member, id, wareId, new Order(holder, typed(quantity), inside, totalCopper, equip)));
    }

    @GET
    @Path("{id}/sell/{stackId}")
    public TemplateInstance toSell(
            @RestPath long campaignId,
            @RestPath long id,
            @RestPath long stackId,
            @RestQuery @Nullable Long holder,
            @RestQuery @Nullable String quantity,
            @RestQuery boolean again) {
        var member = campaigns.memberOf(viewer, campaignId);
        var deal = till.toSell(member, shops.read(member, id), stackId, Order.of(holder, quantity));
        return again ? Templates.deal$quote(deal) : Templates.deal(deal, List.of(), List.of());
    }

    @POST
    @Path("{id}/sell/{stackId}")
    public void sell(
            @RestPath long campaignId,
            @RestPath long id,
            @RestPath long stackId,
            @RestForm @Nullable Long holder,
            @RestForm @Nullable String quantity,
            @RestForm @Nullable Long totalCopper) {
        var member = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> till.sell(
                member, id, stackId, new Order(holder, typed(quantity), null, totalCopper, /* equip= */ false)));
    }

    /** An empty field arrives as null, which an order would take for one bundle. */
    private static String typed(@Nullable String quantity) {
        return Objects.requireNonNullElse(quantity, "");
    }

    private Counter counter(Membership member, long id, @Nullable Long holder, boolean selling) {
        long revision = live.revision(Campaigns.channel(member.campaignId()));
        return new Counter(
                revision, shops.read(member, id), till.customer(member, holder), till.customers(member), selling);
    }
}
