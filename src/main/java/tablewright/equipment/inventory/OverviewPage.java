package tablewright.equipment.inventory;

import tablewright.campaigns.api.Campaigns;
import io.quarkus.qute.CheckedTemplate;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import tablewright.equipment.api.Holder;
import jakarta.inject.Inject;
import tablewright.equipment.api.Inventories;
import java.util.List;
import tablewright.platform.api.LiveUpdates;
import jakarta.ws.rs.core.MediaType;
import tablewright.campaigns.api.Membership;
import io.smallrye.mutiny.Multi;
import org.jspecify.annotations.Nullable;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import io.quarkus.qute.TemplateInstance;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

import jakarta.ws.rs.core.MultivaluedMap;

/** The DM's page of all the party's inventories, and the ledger. */
@Path("/campaigns/{campaignId}/inventories")
@Produces(MediaType.TEXT_HTML)
public class OverviewPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Views views;

    @Inject
    Orders orders;

    @Inject
    Ledger ledger;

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

        static native TemplateInstance suggestions(List<Views.Choices> groups);

        static native TemplateInstance ledger(Membership membership, Ledger.Lines ledger, List<Holder> holders, long shown, long revision);
    }

    /** A player lands on the first inventory that is theirs. */
    @GET
    public Response page(@RestPath long campaignId) {
        var member = campaigns.memberOf(viewer, campaignId);
        if (member.isDm()) return Response.ok(Templates.overview(member, party(member))).build();
        return visit.redirect("/campaigns/" + campaignId + "/inventories/" + inventories.controlledBy(member).get(0).id());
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
        return Templates.suggestions(views.suggestions(campaigns.dmOf(viewer, campaignId), name));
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

    @GET
    @Path("ledger")
    public TemplateInstance ledger(@RestPath long campaignId, @RestQuery long holder, @RestQuery @Nullable String page) {
        var member = campaigns.memberOf(viewer, campaignId);
        long revision = live.revision(member.isDm() ? Desks.dmChannel(campaignId) : Campaigns.channel(campaignId));
        return Templates.ledger(member, ledger.read(member, holder == 0 ? null : holder, page), inventories.controlledBy(member), holder, revision);
    }

    @POST
    @Path("ledger/{line}/reverse")
    public TemplateInstance reverse(@RestPath long campaignId, @RestPath long line, @RestQuery long holder, @RestQuery @Nullable String page) {
        orders.reverse(campaigns.dmOf(viewer, campaignId), line);
        return ledger(campaignId, holder, page);
    }

    private Party party(Membership dm) {
        return new Party(live.revision(Desks.dmChannel(dm.campaignId())), views.all(dm));
    }
}
