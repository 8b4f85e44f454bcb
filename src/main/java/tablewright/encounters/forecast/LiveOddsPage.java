package tablewright.encounters.forecast;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Multi;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import jakarta.ws.rs.sse.OutboundSseEvent;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.encounters.fights.Rehearsals;
import tablewright.encounters.forecast.reports.Report;
import tablewright.platform.api.Viewer;

/** The odds from here, among the DM's tools on the fight page. */
@Path("/fights/{id}/forecast")
public class LiveOddsPage {
    @Inject
    Viewer viewer;

    @Inject
    Rehearsals rehearsals;

    @Inject
    Forecasts forecasts;

    @Inject
    Broadcasts broadcasts;

    @CheckedTemplate(basePath = "encounters/forecast")
    static class Templates {
        static native TemplateInstance liveEstimate(Report report, boolean done);
    }

    @GET
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Blocking
    public Multi<OutboundSseEvent> events(@RestPath long id, UriInfo address) {
        var standstill = rehearsals.of(viewer, id);
        var typed = TypedForecast.from(address.getQueryParameters());
        return broadcasts.<Report>of(
                standstill.dm(),
                (sitting, progress) -> forecasts.fromHere(standstill, typed, sitting, progress),
                Templates::liveEstimate);
    }
}
