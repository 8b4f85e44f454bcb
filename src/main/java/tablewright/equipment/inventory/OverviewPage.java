package tablewright.equipment.inventory;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Multi;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.sse.OutboundSseEvent;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** The DM's page of all the party's inventories. */
@Path("/campaigns/{campaignId}/inventories")
@Produces(MediaType.TEXT_HTML)
public class OverviewPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Views views;

    @Inject
    Catalog catalog;

    @Inject
    Orders orders;

    @Inject
    Inventories inventories;

    @Inject
    LiveUpdates live;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    record Party(long revision, List<InventoryView> inventories) {}

    @CheckedTemplate(basePath = "inventory")
    static class Templates {
        static native TemplateInstance overview(Membership membership, Party party);

        static native TemplateInstance party(Membership membership, Party party);

        static native TemplateInstance grant(Membership membership, List<Holder> holders, boolean coins);

        static native TemplateInstance open(Membership membership, List<Views.Choice> carriers);

        static native TemplateInstance suggestions(List<Suggestions.Heading> groups);
    }

    /** A player lands on the first inventory that is theirs. */
    @GET
    public Response page(@RestPath long campaignId) {
        var member = campaigns.memberOf(viewer, campaignId);
        if (member.isDm())
            return Response.ok(Templates.overview(member, party(member))).build();
        return visit.redirect("/campaigns/" + campaignId + "/inventories/"
                + inventories.controlledBy(member).get(0).id());
    }

    @GET
    @Path("party")
    public TemplateInstance cards(@RestPath long campaignId) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return Templates.party(dm, party(dm));
    }

    @GET
    @Path("events")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    public Multi<OutboundSseEvent> events(@RestPath long campaignId, @RestQuery long seen) {
        return live.watch(Desks.dmChannel(campaigns.dmOf(viewer, campaignId).campaignId()), seen);
    }

    @GET
    @Path("grant")
    public TemplateInstance grant(@RestPath long campaignId, @RestQuery boolean coins) {
        return Templates.grant(campaigns.dmOf(viewer, campaignId), inventories.party(campaignId), coins);
    }

    @GET
    @Path("suggestions")
    public TemplateInstance suggestions(@RestPath long campaignId, @RestQuery @DefaultValue("") String name) {
        return Templates.suggestions(Suggestions.of(catalog.of(campaigns.dmOf(viewer, campaignId)), name));
    }

    @POST
    @Path("bulk")
    public TemplateInstance bulk(@RestPath long campaignId, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, campaignId);
        orders.bulk(dm, Order.of(form));
        return Templates.party(dm, party(dm));
    }

    @GET
    @Path("new")
    public TemplateInstance opener(@RestPath long campaignId) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return Templates.open(dm, views.mountsAndVehicles(dm));
    }

    @POST
    @Path("new")
    public TemplateInstance open(@RestPath long campaignId, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, campaignId);
        orders.open(dm, Order.of(form));
        return Templates.party(dm, party(dm));
    }

    private Party party(Membership dm) {
        return new Party(live.revision(Desks.dmChannel(dm.campaignId())), views.all(dm));
    }
}
