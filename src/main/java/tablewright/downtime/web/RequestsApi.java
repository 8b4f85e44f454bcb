package tablewright.downtime.web;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.downtime.Boards;
import tablewright.downtime.Forecasts;
import tablewright.downtime.Inbox;
import tablewright.downtime.Requests;
import tablewright.downtime.TypedRequest;
import tablewright.downtime.TypedTerms;
import tablewright.downtime.views.BoardView;
import tablewright.downtime.views.ForecastView;
import tablewright.downtime.views.RequestView;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;

/** Downtime requests for scripts and bots. */
@Path("/api/campaigns/{campaignId}/downtime/requests")
@Produces(MediaType.APPLICATION_JSON)
public class RequestsApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Boards boards;

    @Inject
    Forecasts forecasts;

    @Inject
    Requests requests;

    @Inject
    Inbox inbox;

    @Inject
    Dispatch dispatch;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    public record TypedApprovals(@Nullable List<Inbox.@Nullable Seen> requests) {}

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Submit a request")
    public RequestView submit(@RestPath long campaignId, TypedRequest typed) {
        var member = campaigns.memberOf(viewer, campaignId);
        return boards.one(member, commands.once(() -> requests.submit(member, typed)));
    }

    @POST
    @Path("forecast")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "The time, cost and odds of a request, without submitting it")
    public ForecastView forecastDraft(@RestPath long campaignId, TypedRequest typed) {
        return forecasts.of(campaigns.memberOf(viewer, campaignId), typed);
    }

    @POST
    @Path("approve")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Approve several requests: all of them or none")
    public BoardView approve(@RestPath long campaignId, TypedApprovals typed) {
        var dm = campaigns.dmOf(viewer, campaignId);
        dispatch.once(() -> inbox.approve(dm, Fields.<Inbox.Seen>given(typed.requests())));
        return boards.board(dm, false);
    }

    @GET
    @Path("{id}")
    @Operation(summary = "One request")
    public RequestView one(@RestPath long campaignId, @RestPath long id) {
        return boards.one(campaigns.memberOf(viewer, campaignId), id);
    }

    @PUT
    @Path("{id}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Edit a request that is not decided yet")
    public RequestView edit(@RestPath long campaignId, @RestPath long id, TypedRequest typed) {
        var member = campaigns.memberOf(viewer, campaignId);
        return boards.one(member, requests.edit(member, id, typed));
    }

    @GET
    @Path("{id}/forecast")
    @Operation(summary = "A request's time, cost and odds")
    public ForecastView forecast(@RestPath long campaignId, @RestPath long id) {
        return forecasts.of(campaigns.memberOf(viewer, campaignId), id);
    }

    @PATCH
    @Path("{id}/terms")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Approve a request on other terms, which its player has to accept")
    public RequestView changeTerms(@RestPath long campaignId, @RestPath long id, TypedTerms typed) {
        inbox.changeTerms(campaigns.dmOf(viewer, campaignId), id, typed);
        return one(campaignId, id);
    }

    @POST
    @Path("{id}/commands")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Approve, decline, undo, agree, refuse, withdraw, stop, first, resume, roll or begin")
    public RequestView command(@RestPath long campaignId, @RestPath long id, Order order) {
        dispatch.carryOut(campaigns.memberOf(viewer, campaignId), id, order);
        return one(campaignId, id);
    }
}
