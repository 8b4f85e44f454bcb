package tablewright.equipment.inventory;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** One holder's inventory, as a page and as a panel for other pages. */
@Path("/campaigns/{campaignId}/inventories/{id: \\d+}")
@Produces(MediaType.TEXT_HTML)
public class InventoryPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Views views;

    @Inject
    Orders orders;

    @Inject
    Holders holders;

    @Inject
    Inventories inventories;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "inventory")
    static class Templates {
        static native TemplateInstance holder(
                Membership membership, Views.Panel panel, List<Holder> tabs, boolean editable);

        static native TemplateInstance panel(Membership membership, Views.Panel panel);

        static native TemplateInstance handled(Membership membership, Views.Panel panel, List<String> told);

        static native TemplateInstance contents(Membership membership, Views.Panel panel);

        static native TemplateInstance stack(Membership membership, long id, StackSheet sheet);

        static native TemplateInstance coins(Membership membership, Holder holder, List<Holder> known);

        static native TemplateInstance add(Membership membership, Holder holder);

        static native TemplateInstance edit(Membership membership, Holder holder, List<Views.Choice> carriers);
    }

    @GET
    public TemplateInstance page(@RestPath long campaignId, @RestPath long id) {
        var member = campaigns.memberOf(viewer, campaignId);
        var tabs = inventories.controlledBy(member);
        boolean editable = member.isDm() && tabs.stream().anyMatch(it -> it.id() == id && Orders.isMadeByHand(it));
        return Templates.holder(
                member,
                views.panel(member, id),
                tabs.stream().filter(Desks::isInTheOpen).toList(),
                editable);
    }

    @GET
    @Path("panel")
    public TemplateInstance panel(@RestPath long campaignId, @RestPath long id) {
        var member = campaigns.memberOf(viewer, campaignId);
        return Templates.panel(member, views.panel(member, id));
    }

    @GET
    @Path("contents")
    public TemplateInstance contents(@RestPath long campaignId, @RestPath long id) {
        var member = campaigns.memberOf(viewer, campaignId);
        return Templates.contents(member, views.panel(member, id));
    }

    @GET
    @Path("stacks/{stackId}")
    public TemplateInstance stack(@RestPath long campaignId, @RestPath long id, @RestPath long stackId) {
        var member = campaigns.memberOf(viewer, campaignId);
        inventories.stash(campaignId);
        return Templates.stack(member, id, views.sheet(member, id, stackId));
    }

    @GET
    @Path("coins")
    public TemplateInstance coins(@RestPath long campaignId, @RestPath long id) {
        var member = campaigns.memberOf(viewer, campaignId);
        inventories.stash(campaignId);
        return Templates.coins(
                member, holders.opened(member, id), holders.reach(member).known());
    }

    @GET
    @Path("add")
    public TemplateInstance add(@RestPath long campaignId, @RestPath long id) {
        var member = campaigns.memberOf(viewer, campaignId);
        return Templates.add(member, holders.opened(member, id));
    }

    @POST
    @Path("commands")
    public TemplateInstance handle(@RestPath long campaignId, @RestPath long id, MultivaluedMap<String, String> form) {
        var member = campaigns.memberOf(viewer, campaignId);
        var outcome = orders.handle(member, id, Order.of(form));
        return Templates.handled(member, views.panel(member, id), outcome.told());
    }

    @GET
    @Path("edit")
    public TemplateInstance editor(@RestPath long campaignId, @RestPath long id) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return Templates.edit(dm, holders.opened(dm, id), views.mountsAndVehicles(dm));
    }

    @POST
    @Path("edit")
    public Response edit(@RestPath long campaignId, @RestPath long id, MultivaluedMap<String, String> form) {
        orders.edit(campaigns.dmOf(viewer, campaignId), id, Order.of(form));
        return visit.redirect("/campaigns/" + campaignId + "/inventories/" + id);
    }

    @POST
    @Path("remove")
    public Response remove(@RestPath long campaignId, @RestPath long id) {
        orders.remove(campaigns.dmOf(viewer, campaignId), id);
        return visit.redirect("/campaigns/" + campaignId + "/inventories");
    }
}
