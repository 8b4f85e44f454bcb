package tablewright.equipment.inventory;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Viewer;

/** The ledger, of everyone or of one holder. */
@Path("/campaigns/{campaignId}/inventories/ledger")
@Produces(MediaType.TEXT_HTML)
public class LedgerPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Ledger ledger;

    @Inject
    Orders orders;

    @Inject
    Inventories inventories;

    @Inject
    LiveUpdates live;

    @Inject
    Viewer viewer;

    /** {@code shown} is the holder whose lines these are, or 0. */
    record Book(long revision, Ledger.Lines ledger, long shown) {}

    @CheckedTemplate(basePath = "inventory")
    static class Templates {
        static native TemplateInstance ledger(Membership membership, Book book, List<Holder> holders);

        static native TemplateInstance lines(Membership membership, Book book);
    }

    @GET
    public TemplateInstance page(@RestPath long campaignId, @RestQuery long holder, @RestQuery @Nullable String page) {
        var member = campaigns.memberOf(viewer, campaignId);
        return Templates.ledger(member, book(member, holder, page), inventories.controlledBy(member));
    }

    @GET
    @Path("lines")
    public TemplateInstance lines(@RestPath long campaignId, @RestQuery long holder, @RestQuery @Nullable String page) {
        var member = campaigns.memberOf(viewer, campaignId);
        return Templates.lines(member, book(member, holder, page));
    }

    @POST
    @Path("{line}/reverse")
    public TemplateInstance reverse(
            @RestPath long campaignId, @RestPath long line, @RestQuery long holder, @RestQuery @Nullable String page) {
        var dm = campaigns.dmOf(viewer, campaignId);
        orders.reverse(dm, line);
        return Templates.lines(dm, book(dm, holder, page));
    }

    private Book book(Membership member, long holder, @Nullable String page) {
        long revision = live.revision(
                member.isDm() ? Desks.dmChannel(member.campaignId()) : Campaigns.channel(member.campaignId()));
        return new Book(revision, ledger.read(member, holder == 0 ? null : holder, page), holder);
    }
}
