package tablewright.downtime.web;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.downtime.Boards;
import tablewright.downtime.Menus;
import tablewright.downtime.OwnActivities;
import tablewright.downtime.Requests;
import tablewright.downtime.Timekeeping;
import tablewright.downtime.TypedActivity;
import tablewright.downtime.views.ActivityMenu;
import tablewright.downtime.views.BoardView;
import tablewright.downtime.views.Preview;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;

/** The party's days and the DM's own activities, for scripts and bots. */
@Path("/api/campaigns/{campaignId}/downtime")
@Produces(MediaType.APPLICATION_JSON)
public class DowntimeApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Boards boards;

    @Inject
    Menus menus;

    @Inject
    Requests requests;

    @Inject
    Timekeeping timekeeping;

    @Inject
    OwnActivities activities;

    @Inject
    Dispatch dispatch;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** {@code today}, if given, is the day that the advance is meant to start from. */
    public record TypedDays(@Nullable String days, @Nullable Long today) {}

    /** {@code step}, if given, is the one that the board offered to undo. */
    public record TypedUndo(@Nullable Long step) {}

    public record TypedDice(boolean ownDice) {}

    @GET
    @Operation(summary = "The inbox, the requests of your characters, and the party's timeline")
    public BoardView board(@RestPath long campaignId, @RestQuery boolean past) {
        return boards.board(campaigns.memberOf(viewer, campaignId), past);
    }

    @GET
    @Path("characters/{id}/menu")
    @Operation(summary = "What a character can ask for, with the reason for anything barred")
    public ActivityMenu menu(@RestPath long campaignId, @RestPath long id) {
        return menus.of(campaigns.memberOf(viewer, campaignId), id);
    }

    @PUT
    @Path("characters/{id}/dice")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Say whether a character's dice are typed in")
    public BoardView dice(@RestPath long campaignId, @RestPath long id, TypedDice typed) {
        requests.setOwnDice(campaigns.memberOf(viewer, campaignId), id, typed.ownDice());
        return board(campaignId, false);
    }

    @GET
    @Path("preview")
    @Operation(summary = "What an advance or a grant of so many days would finish")
    public Preview preview(@RestPath long campaignId, @RestQuery @Nullable String days, @RestQuery boolean grant) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return boards.preview(dm, timekeeping.readDays(dm, days, grant), grant);
    }

    @POST
    @Path("advance")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Advance the calendar by days of downtime")
    public BoardView advance(@RestPath long campaignId, TypedDays typed) {
        var dm = campaigns.dmOf(viewer, campaignId);
        dispatch.once(() -> timekeeping.advance(dm, timekeeping.readDays(dm, typed.days(), false), typed.today()));
        return board(campaignId, false);
    }

    @POST
    @Path("grant")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Grant each character days that keep until they are used")
    public BoardView grant(@RestPath long campaignId, TypedDays typed) {
        var dm = campaigns.dmOf(viewer, campaignId);
        dispatch.once(() -> timekeeping.grant(dm, timekeeping.readDays(dm, typed.days(), true)));
        return board(campaignId, false);
    }

    @POST
    @Path("undo")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Undo the latest advance or grant")
    public BoardView undo(@RestPath long campaignId, TypedUndo typed) {
        var dm = campaigns.dmOf(viewer, campaignId);
        dispatch.once(() -> timekeeping.undoLatest(dm, typed.step()));
        return board(campaignId, false);
    }

    @GET
    @Path("activities")
    @Operation(summary = "The DM's own activities, with their outcomes")
    public List<TypedActivity> activities(@RestPath long campaignId) {
        campaigns.dmOf(viewer, campaignId);
        return activities.of(campaignId).stream().map(TypedActivity::of).toList();
    }

    @POST
    @Path("activities")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Define an activity")
    public TypedActivity define(@RestPath long campaignId, TypedActivity typed) {
        var dm = campaigns.dmOf(viewer, campaignId);
        long id = commands.once(() -> activities.define(dm, typed));
        return TypedActivity.of(activities.get(campaignId, OwnActivities.keyOf(id)));
    }

    @PUT
    @Path("activities/{key}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Define an activity anew; requests made so far keep the old definition")
    public TypedActivity change(@RestPath long campaignId, @RestPath String key, TypedActivity typed) {
        activities.change(campaigns.dmOf(viewer, campaignId), key, typed);
        return TypedActivity.of(activities.get(campaignId, key));
    }

    @DELETE
    @Path("activities/{key}")
    @Operation(summary = "Delete an activity")
    public void delete(@RestPath long campaignId, @RestPath String key) {
        activities.delete(campaigns.dmOf(viewer, campaignId), key);
    }
}
