package tablewright.equipment.shops;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.TypedPieces;
import tablewright.platform.api.Commands;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** The DM's side of a shop. */
@Path("/campaigns/{campaignId}/shops")
@Produces(MediaType.TEXT_HTML)
public class StockPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Shops shops;

    @Inject
    Shopkeeping keeping;

    @Inject
    Stocking stocking;

    @Inject
    Commands commands;

    @Inject
    LiveUpdates live;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "equipment/shops")
    static class Templates {
        static native TemplateInstance stock(Membership membership, long revision, Storefront store);

        static native TemplateInstance stock$wares(Membership membership, long revision, Storefront store);

        static native TemplateInstance ware(Shop shop, Ware ware);
    }

    @POST
    public Response create(
            @RestPath long campaignId,
            @RestForm @Nullable String name,
            @RestForm @Nullable String kind,
            @RestForm @Nullable String wealth) {
        var dm = campaigns.dmOf(viewer, campaignId);
        long id = commands.once(() -> {
            long made = keeping.create(dm, new TypedShop(name, null, null, null));
            if (kind != null && !kind.isBlank()) stocking.fill(dm, made, Assortment.read(kind, wealth, null));
            return made;
        });
        return visit.redirect(Shop.listPath(campaignId) + "/" + id + "/stock");
    }

    @GET
    @Path("{id}/stock")
    public TemplateInstance page(@RestPath long campaignId, @RestPath long id) {
        long revision = live.revision(Campaigns.channel(campaignId));
        var dm = campaigns.dmOf(viewer, campaignId);
        return Templates.stock(dm, revision, shops.read(dm, id));
    }

    @GET
    @Path("{id}/wares")
    public TemplateInstance wares(@RestPath long campaignId, @RestPath long id) {
        long revision = live.revision(Campaigns.channel(campaignId));
        var dm = campaigns.dmOf(viewer, campaignId);
        return Templates.stock$wares(dm, revision, shops.read(dm, id));
    }

    @POST
    @Path("{id}/settings")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public void configure(@RestPath long campaignId, @RestPath long id, MultivaluedMap<String, String> form) {
        var typed = new TypedShop(form.getFirst("name"), form.getFirst("markup"), form.getFirst("buyBack"), null);
        keeping.configure(campaigns.dmOf(viewer, campaignId), id, typed);
    }

    @POST
    @Path("{id}/open")
    public void open(@RestPath long campaignId, @RestPath long id, @RestForm boolean open) {
        keeping.configure(campaigns.dmOf(viewer, campaignId), id, new TypedShop(null, null, null, open));
    }

    @POST
    @Path("{id}/delete")
    public Response delete(@RestPath long campaignId, @RestPath long id) {
        keeping.delete(campaigns.dmOf(viewer, campaignId), id);
        return visit.redirect(Shop.listPath(campaignId));
    }

    @POST
    @Path("{id}/fill")
    public void fill(
            @RestPath long campaignId,
            @RestPath long id,
            @RestForm @Nullable String kind,
            @RestForm @Nullable String wealth) {
        var dm = campaigns.dmOf(viewer, campaignId);
        commands.once(() -> stocking.fill(dm, id, Assortment.read(kind, wealth, null)));
    }

    @POST
    @Path("{id}/clear")
    public void clear(@RestPath long campaignId, @RestPath long id) {
        stocking.clear(campaigns.dmOf(viewer, campaignId), id);
    }

    @POST
    @Path("{id}/wares")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public void add(@RestPath long campaignId, @RestPath long id, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, campaignId);
        commands.once(() -> stocking.add(dm, id, TypedPieces.from(form)));
    }

    @GET
    @Path("{id}/wares/{wareId}")
    public TemplateInstance ware(@RestPath long campaignId, @RestPath long id, @RestPath long wareId) {
        var store = shops.read(campaigns.dmOf(viewer, campaignId), id);
        return Templates.ware(store.shop(), store.ware(wareId));
    }

    /** A stock that was not edited is left alone, because somebody may have bought meanwhile. */
    @POST
    @Path("{id}/wares/{wareId}")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public void change(
            @RestPath long campaignId, @RestPath long id, @RestPath long wareId, MultivaluedMap<String, String> form) {
        var stock = Objects.requireNonNullElse(form.getFirst("stock"), "");
        var typed = new TypedWare(
                stock.isBlank() || stock.equals(form.getFirst("stockShown")) ? null : stock,
                stock.isBlank(),
                Objects.requireNonNullElse(form.getFirst("price"), ""),
                form.containsKey("hidden"),
                !form.containsKey("unidentified"));
        stocking.change(campaigns.dmOf(viewer, campaignId), id, wareId, typed);
    }

    @POST
    @Path("{id}/wares/{wareId}/remove")
    public void remove(@RestPath long campaignId, @RestPath long id, @RestPath long wareId) {
        stocking.remove(campaigns.dmOf(viewer, campaignId), id, wareId);
    }
}
