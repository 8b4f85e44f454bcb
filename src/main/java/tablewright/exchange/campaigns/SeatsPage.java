package tablewright.exchange.campaigns;

import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** The buttons of {@link SeatsPanel}. */
@Path("/campaigns/{id}/vacant-seats/{seat}")
public class SeatsPage {
    @Inject
    VacantSeats seats;

    @Inject
    Campaigns campaigns;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @POST
    public Response fill(@RestPath long id, @RestPath long seat, @RestQuery @Nullable Long account) {
        seats.fill(campaigns.memberOf(viewer, id), seat, Objects.requireNonNullElse(account, viewer.accountId()));
        return visit.redirect("/campaigns/" + id);
    }

    @POST
    @Path("give-up")
    public Response giveUp(@RestPath long id, @RestPath long seat) {
        seats.giveUp(campaigns.dmOf(viewer, id), seat);
        return visit.redirect("/campaigns/" + id);
    }
}
