package tablewright.encounters.forecast;

import io.vertx.core.http.HttpServerResponse;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.forecast.reports.Comparison;
import tablewright.encounters.forecast.reports.DayReport;
import tablewright.encounters.forecast.reports.Proposals;
import tablewright.encounters.forecast.reports.Report;
import tablewright.encounters.forecast.reports.SampleFight;
import tablewright.encounters.forecast.runs.Desk;
import tablewright.encounters.forecast.runs.Sitting;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;

/** Forecasts of fights for scripts and bots. Every call is for the DM only, and ends if its caller hangs up. */
@Path("/api/campaigns/{campaignId}/forecasts")
@Produces(MediaType.APPLICATION_JSON)
@Consumes(MediaType.APPLICATION_JSON)
public class ForecastsApi {
    private static final Duration TIME = Duration.ofMinutes(3);

    @Inject
    Campaigns campaigns;

    @Inject
    Viewer viewer;

    @Inject
    Desk desk;

    @Inject
    Forecasts forecasts;

    @Inject
    Staging staging;

    static <R> R answer(Desk desk, Membership dm, HttpServerResponse caller, Function<Sitting, R> forecast) {
        try (var sitting = desk.open(dm.accountId(), TIME, () -> !caller.closed())) {
            return forecast.apply(sitting);
        } catch (CancellationException hungUp) {
            throw Refusal.conflict("The forecast was given up.");
        }
    }

    @POST
    @Path("fight")
    @Operation(summary = "Play a party against foes, or a prepared encounter, many times")
    public Report fight(@RestPath long campaignId, TypedForecast typed, HttpServerResponse caller) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return answer(desk, dm, caller, sitting -> forecasts.fight(dm, typed, sitting, it -> {}));
    }

    @POST
    @Path("log")
    @Operation(summary = "The log of one of a forecast's fights, by its number")
    public SampleFight log(@RestPath long campaignId, TypedForecast typed, HttpServerResponse caller) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return answer(desk, dm, caller, sitting -> forecasts.log(dm, typed, sitting));
    }

    @POST
    @Path("counts")
    @Operation(summary = "Propose numbers of a prepared encounter's foes that meet a target risk")
    public Proposals counts(@RestPath long campaignId, TypedForecast typed, HttpServerResponse caller) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return answer(desk, dm, caller, sitting -> new Tuner(staging, dm, typed, sitting, it -> {}).propose());
    }

    @POST
    @Path("day")
    @Operation(summary = "Play several prepared encounters in a row, with rests between them")
    public DayReport day(@RestPath long campaignId, TypedForecast typed, HttpServerResponse caller) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return answer(desk, dm, caller, sitting -> forecasts.day(dm, typed, sitting, it -> {}));
    }

    @POST
    @Path("comparison")
    @Operation(summary = "Play the same fight under several rule sets")
    public Comparison comparison(@RestPath long campaignId, TypedForecast typed, HttpServerResponse caller) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return answer(desk, dm, caller, sitting -> forecasts.compare(dm, typed, sitting, it -> {}));
    }
}
