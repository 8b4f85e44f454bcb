package tablewright.exchange.campaigns;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Viewer;

/** The places that an imported campaign keeps for its people. */
@Path("/api/campaigns/{id}/vacant-seats")
@Produces(MediaType.APPLICATION_JSON)
public class SeatsApi {
    @Inject
    VacantSeats seats;

    @Inject
    Campaigns campaigns;

    @Inject
    Viewer viewer;

    /** Without an account, it is the caller. */
    public record Taker(@Nullable Long accountId) {}

    @GET
    @Operation(
            summary =
                    "Those who have not come back since the campaign was imported, as far as the caller could be them")
    public List<VacantSeats.Awaited> list(@RestPath long id) {
        return seats.openTo(campaigns.memberOf(viewer, id));
    }

    @POST
    @Path("{seat}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Give a member the characters and the past of one of them")
    public void fill(@RestPath long id, @RestPath long seat, Taker taker) {
        seats.fill(
                campaigns.memberOf(viewer, id),
                seat,
                Objects.requireNonNullElse(taker.accountId(), viewer.accountId()));
    }

    @DELETE
    @Path("{seat}")
    @Operation(summary = "Stop waiting for one of them")
    public void giveUp(@RestPath long id, @RestPath long seat) {
        seats.giveUp(campaigns.dmOf(viewer, id), seat);
    }
}
