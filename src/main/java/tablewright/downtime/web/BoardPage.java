package tablewright.downtime.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.downtime.Boards;
import tablewright.downtime.Inbox;
import tablewright.downtime.Requests;
import tablewright.downtime.Timekeeping;
import tablewright.downtime.views.BoardView;
import tablewright.downtime.views.Preview;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Viewer;

/** The downtime page: the DM's inbox and days, each character's requests, and the party's timeline. */
@Path("/campaigns/{campaignId}/downtime")
@Produces(MediaType.TEXT_HTML)
public class BoardPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Boards boards;

    @Inject
    Requests requests;

    @Inject
    Inbox inbox;

    @Inject
    Timekeeping timekeeping;

    @Inject
    Dispatch dispatch;

    @Inject
    LiveUpdates live;

    @Inject
    Viewer viewer;

    /** What the days that the DM has typed would bring. */
    record Days(boolean grant, @Nullable Preview preview, String problem) {}

    @CheckedTemplate(basePath = "downtime")
    static class Templates {
        static native TemplateInstance page(Membership membership, long revision, BoardView board, boolean past);

        static native TemplateInstance page$board(Membership membership, long revision, BoardView board, boolean past);

        static native TemplateInstance preview(Days days);
    }

    @GET
    public TemplateInstance page(@RestPath long campaignId, @RestQuery boolean past) {
        long revision = live.revision(Campaigns.channel(campaignId));
        var member = campaigns.memberOf(viewer, campaignId);
        return Templates.page(member, revision, boards.board(member, past), past);
    }

    @GET
    @Path("board")
    public TemplateInstance board(@RestPath long campaignId, @RestQuery boolean past) {
        long revision = live.revision(Campaigns.channel(campaignId));
        var member = campaigns.memberOf(viewer, campaignId);
        return Templates.page$board(member, revision, boards.board(member, past), past);
    }

    @GET
    @Path("preview")
    public TemplateInstance preview(
            @RestPath long campaignId, @RestQuery @DefaultValue("") String days, @RestQuery @Nullable String how) {
        var dm = campaigns.dmOf(viewer, campaignId);
        boolean grant = "grant".equals(how);
        var attempt = Attempt.at(() -> boards.preview(dm, timekeeping.readDays(dm, days, grant), grant));
        return Templates.preview(new Days(grant, attempt.result(), attempt.problem()));
    }

    @POST
    @Path("days")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public void giveDays(@RestPath long campaignId, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var posted = new Posted(form);
        boolean grant = "grant".equals(posted.text("how"));
        int days = timekeeping.readDays(dm, posted.text("days"), grant);
        dispatch.once(
                grant
                        ? () -> timekeeping.grant(dm, days)
                        : () -> timekeeping.advance(dm, days, posted.number("today")));
    }

    @POST
    @Path("undo/{step}")
    public void undo(@RestPath long campaignId, @RestPath long step) {
        var dm = campaigns.dmOf(viewer, campaignId);
        dispatch.once(() -> timekeeping.undoLatest(dm, step));
    }

    @POST
    @Path("approve")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public void approve(@RestPath long campaignId, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, campaignId);
        dispatch.once(() -> inbox.approve(dm, new Posted(form).chosen()));
    }

    @POST
    @Path("characters/{id}/dice")
    public void dice(@RestPath long campaignId, @RestPath long id, @RestQuery boolean own) {
        requests.setOwnDice(campaigns.memberOf(viewer, campaignId), id, own);
    }
}
