package tablewright.campaigns.calendar;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Arrays;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.journal.Heading;
import tablewright.campaigns.journal.Notes;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** Today's date and its month. The DM lets time pass here, and names the days. */
@Path("/campaigns/{id}/calendar")
@Produces(MediaType.TEXT_HTML)
public class CalendarPage {
    private static final int FARTHEST_DAY = 1_000_000_000;

    @Inject
    Campaigns campaigns;

    @Inject
    Clocks clocks;

    @Inject
    Notes journal;

    @Inject
    Commands commands;

    @Inject
    LiveUpdates live;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "campaigns/calendar")
    static class Templates {
        static native TemplateInstance month(
                Membership membership,
                Calendar.Today today,
                Calendar.@Nullable Today before,
                MonthView month,
                String query,
                long revision);

        static native TemplateInstance names(Membership membership, TypedAlmanac typed, String months, String weekdays);

        static native TemplateInstance panel(Membership membership, Calendar.Today today, List<Heading> handouts);
    }

    @GET
    public TemplateInstance page(@RestPath long id, @RestQuery @Nullable String day) {
        long revision = live.revision(Campaigns.channel(id));
        var membership = campaigns.memberOf(viewer, id);
        var reading = clocks.read(id);
        var today = reading.today();
        var asked = Fields.optionalWholeNumber("The day", day, -FARTHEST_DAY, FARTHEST_DAY);
        long shown = asked.isPresent() ? asked.getAsInt() : today.now().day();
        return Templates.month(
                membership,
                today,
                reading.before(),
                MonthView.around(shown, today, membership, journal),
                asked.isPresent() ? "?day=" + shown : "",
                revision);
    }

    @POST
    @Path("time")
    public Response letTimePass(
            @RestPath long id,
            @RestForm @Nullable String days,
            @RestForm @Nullable String hours,
            @RestForm @Nullable String minutes) {
        campaigns.dmOf(viewer, id);
        long span = new TypedSpan(days, hours, minutes).inMinutes();
        commands.once(() -> clocks.letPass(id, span));
        return visit.redirect("/campaigns/" + id + "/calendar");
    }

    @POST
    @Path("time/undo")
    public Response undoPassing(@RestPath long id, @RestForm long now) {
        campaigns.dmOf(viewer, id);
        clocks.undoPassing(id, now);
        return visit.redirect("/campaigns/" + id + "/calendar");
    }

    @GET
    @Path("names")
    public TemplateInstance names(@RestPath long id) {
        var dm = campaigns.dmOf(viewer, id);
        var typed = TypedAlmanac.of(clocks.read(id));
        return Templates.names(
                dm,
                typed,
                String.join("\n", Fields.<String>given(typed.months())),
                String.join(", ", Fields.<String>given(typed.weekdays())));
    }

    @POST
    @Path("names")
    public Response rename(
            @RestPath long id,
            @RestForm @DefaultValue("") String months,
            @RestForm @DefaultValue("") String weekdays,
            @RestForm @Nullable String era,
            @RestForm @Nullable String day,
            @RestForm @Nullable String month,
            @RestForm @Nullable String year,
            @RestForm @Nullable String weekday,
            @RestForm long version) {
        campaigns.dmOf(viewer, id);
        clocks.rename(
                id,
                new TypedAlmanac(
                        Arrays.asList(months.split("\\R")),
                        Arrays.asList(weekdays.split("\\R|[,;]")),
                        era,
                        new TypedDate(day, month, year),
                        weekday,
                        version));
        return visit.redirect("/campaigns/" + id + "/calendar");
    }
}
