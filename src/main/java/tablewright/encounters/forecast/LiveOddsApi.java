package tablewright.encounters.forecast;

import io.vertx.core.http.HttpServerResponse;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.encounters.fights.Rehearsals;
import tablewright.encounters.forecast.reports.Report;
import tablewright.encounters.forecast.runs.Desk;
import tablewright.platform.api.Viewer;

/** The odds from here, for scripts and bots. */
@Path("/api/fights/{id}/forecast")
@Produces(MediaType.APPLICATION_JSON)
@Consumes(MediaType.APPLICATION_JSON)
public class LiveOddsApi {
    @Inject
    Viewer viewer;

    @Inject
    Rehearsals rehearsals;

    @Inject
    Desk desk;

    @Inject
    Forecasts forecasts;

    @POST
    @Operation(summary = "Play a live fight out from where it stands, many times (DM only)")
    public Report fromHere(@RestPath long id, TypedForecast typed, HttpServerResponse caller) {
        var standstill = rehearsals.of(viewer, id);
        return ForecastsApi.answer(
                desk, standstill.dm(), caller, sitting -> forecasts.fromHere(standstill, typed, sitting, it -> {}));
    }
}
