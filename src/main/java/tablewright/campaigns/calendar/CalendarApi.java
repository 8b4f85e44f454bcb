package tablewright.campaigns.calendar;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;

/** The calendar for scripts and bots. */
@Path("/api/campaigns/{id}/calendar")
@Produces(MediaType.APPLICATION_JSON)
public class CalendarApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Clocks clocks;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** {@code minutes} count from the midnight that began the campaign's first day. */
    public record CalendarJson(long minutes, String date, String time, TypedAlmanac names) {}

    @GET
    @Operation(summary = "The date and time in the campaign's world")
    public CalendarJson now(@RestPath long id) {
        campaigns.memberOf(viewer, id);
        var reading = clocks.read(id);
        var today = reading.today();
        return new CalendarJson(today.now().minutes(), today.date(), today.time(), TypedAlmanac.of(reading));
    }

    @POST
    @Path("time")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Let time pass on an adventure")
    public CalendarJson letTimePass(@RestPath long id, TypedSpan span) {
        campaigns.dmOf(viewer, id);
        commands.once(() -> clocks.letPass(id, span.inMinutes()));
        return now(id);
    }

    @DELETE
    @Path("time")
    @Operation(summary = "Undo the time that was last let pass, if the clock has not moved since")
    public CalendarJson undoPassing(@RestPath long id) {
        campaigns.dmOf(viewer, id);
        clocks.undoPassing(id, clocks.today(id).now().minutes());
        return now(id);
    }

    @PUT
    @Path("names")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Name the months and weekdays, and say which day today is")
    public CalendarJson rename(@RestPath long id, TypedAlmanac names) {
        campaigns.dmOf(viewer, id);
        clocks.rename(id, names);
        return now(id);
    }
}
