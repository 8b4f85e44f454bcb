package tablewright.encounters.forecast;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Multi;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import jakarta.ws.rs.sse.OutboundSseEvent;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.forecast.reports.Comparison;
import tablewright.encounters.forecast.reports.DayReport;
import tablewright.encounters.forecast.reports.Proposals;
import tablewright.encounters.forecast.reports.Report;
import tablewright.encounters.forecast.reports.SampleFight;
import tablewright.encounters.forecast.runs.Desk;
import tablewright.encounters.prep.Prepared;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Rest;

/** The DM's forecast pages, and the streams that fill them and the builder's card. */
@Path("/campaigns/{campaignId}/encounters/forecasts")
@Produces(MediaType.TEXT_HTML)
public class ForecastPages {
    private static final Duration LOG_TIME = Duration.ofSeconds(15);

    @Inject
    Campaigns campaigns;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @Inject
    Prepared prepared;

    @Inject
    Forecasts forecasts;

    @Inject
    Staging staging;

    @Inject
    Broadcasts broadcasts;

    @Inject
    Desk desk;

    @CheckedTemplate(basePath = "encounters/forecast")
    static class Templates {
        static native TemplateInstance estimate(
                Membership membership, TypedForecast typed, Report report, boolean done);

        static native TemplateInstance proposals(
                Membership membership, TypedForecast typed, Proposals found, boolean done);

        static native TemplateInstance log(
                Membership membership, Prepared.Outline encounter, boolean worst, SampleFight fight);

        static native TemplateInstance day(
                Membership membership,
                TypedForecast typed,
                List<Prepared.Outline> encounters,
                List<TypedForecast.Stop> stops);

        static native TemplateInstance dayEstimate(DayReport day, boolean done);

        static native TemplateInstance comparison(
                Membership membership,
                TypedForecast typed,
                Prepared.Outline encounter,
                List<RuleSet.Shelf> shelves,
                List<String> chosen);

        static native TemplateInstance comparisonEstimate(Comparison comparison, boolean done);
    }

    @GET
    @Path("fight/events")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Blocking
    public Multi<OutboundSseEvent> fight(@RestPath long campaignId, UriInfo address) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var typed = TypedForecast.from(address.getQueryParameters());
        return broadcasts.<Report>of(
                dm,
                (sitting, progress) -> forecasts.fight(dm, typed, sitting, progress),
                (report, done) -> Templates.estimate(dm, typed, report, done));
    }

    @GET
    @Path("log")
    public TemplateInstance log(@RestPath long campaignId, @RestQuery boolean worst, UriInfo address) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var typed = TypedForecast.from(address.getQueryParameters());
        try (var sitting = desk.open(dm.accountId(), LOG_TIME, () -> true)) {
            return Templates.log(
                    dm, prepared.outline(dm, typed.encounterId()), worst, forecasts.log(dm, typed, sitting));
        }
    }

    @GET
    @Path("counts/events")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Blocking
    public Multi<OutboundSseEvent> counts(@RestPath long campaignId, UriInfo address) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var typed = TypedForecast.from(address.getQueryParameters());
        return broadcasts.<Proposals>of(
                dm,
                (sitting, progress) -> new Tuner(staging, dm, typed, sitting, progress).propose(),
                (found, done) -> Templates.proposals(dm, typed, found, done));
    }

    @POST
    @Path("counts")
    public Response adopt(
            @RestPath long campaignId,
            @RestForm long encounter,
            @RestForm List<Integer> group,
            @RestForm List<String> count) {
        var dm = campaigns.dmOf(viewer, campaignId);
        if (group.size() != count.size()) throw Refusal.badInput("Each group needs a count.");
        var counts = new HashMap<Integer, Integer>();
        for (int i = 0; i < group.size(); i++) {
            counts.put(group.get(i), Fields.wholeNumber("The count", count.get(i), 0, Fight.MAX_COMBATANTS));
        }
        prepared.recount(dm, encounter, counts);
        return visit.redirect(prepared.outline(dm, encounter).path());
    }

    @GET
    @Path("day")
    public TemplateInstance day(@RestPath long campaignId, UriInfo address) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var typed = TypedForecast.from(address.getQueryParameters());
        var stops = Fields.<TypedForecast.Stop>given(typed.day());
        if (stops.isEmpty()) stops.add(new TypedForecast.Stop(typed.encounter(), Rest.SHORT.key()));
        var blank = new TypedForecast.Stop(null, Rest.SHORT.key());
        return Templates.day(dm, typed, prepared.outlines(dm), padded(stops, blank, Forecasts.MOST_STOPS));
    }

    @GET
    @Path("day/events")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Blocking
    public Multi<OutboundSseEvent> dayEvents(@RestPath long campaignId, UriInfo address) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var typed = TypedForecast.from(address.getQueryParameters());
        return broadcasts.<DayReport>of(
                dm, (sitting, progress) -> forecasts.day(dm, typed, sitting, progress), Templates::dayEstimate);
    }

    @GET
    @Path("comparison")
    public TemplateInstance comparison(@RestPath long campaignId, UriInfo address) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var typed = TypedForecast.from(address.getQueryParameters());
        var chosen = Fields.<String>given(typed.ruleSets());
        return Templates.comparison(
                dm,
                typed,
                prepared.outline(dm, typed.encounterId()),
                RuleSet.offered(dm.rules()),
                padded(chosen.isEmpty() ? RuleSet.firstCompared(dm.rules()) : chosen, "", RuleSet.MOST_COMPARED));
    }

    @GET
    @Path("comparison/events")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Blocking
    public Multi<OutboundSseEvent> comparisonEvents(@RestPath long campaignId, UriInfo address) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var typed = TypedForecast.from(address.getQueryParameters());
        return broadcasts.<Comparison>of(
                dm,
                (sitting, progress) -> forecasts.compare(dm, typed, sitting, progress),
                Templates::comparisonEstimate);
    }

    private static <T> List<T> padded(List<T> given, T blank, int size) {
        return Stream.concat(given.stream(), Stream.generate(() -> blank))
                .limit(size)
                .toList();
    }
}
