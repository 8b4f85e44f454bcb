package tablewright.downtime.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.downtime.Forecasts;
import tablewright.downtime.Inbox;
import tablewright.downtime.Menus;
import tablewright.downtime.Requests;
import tablewright.downtime.views.ActivityMenu;
import tablewright.downtime.views.ForecastView;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;
import tablewright.rules.content.Ability;

/** The forms of a request: asking for an activity, editing it, and changing its terms, each beside its forecast. */
@Path("/campaigns/{campaignId}/downtime/requests")
@Produces(MediaType.TEXT_HTML)
public class RequestPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Menus menus;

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

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "downtime")
    static class Templates {
        static native TemplateInstance menu(Membership membership, ActivityMenu menu);

        static native TemplateInstance form(Membership membership, RequestForm form);

        static native TemplateInstance terms(Membership membership, Menus.Filled filled, List<Ability> abilities);

        static native TemplateInstance forecast(@Nullable ForecastView forecast, String problem);
    }

    @GET
    @Path("new")
    public TemplateInstance blank(
            @RestPath long campaignId, @RestQuery long character, @RestQuery @DefaultValue("") String activity) {
        var member = campaigns.memberOf(viewer, campaignId);
        var menu = menus.of(member, character);
        return menu.find(activity)
                .filter(it -> it.barred().isEmpty())
                .map(offer -> Templates.form(member, RequestForm.blank(menu, offer)))
                .orElseGet(() -> Templates.menu(member, menu));
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response submit(@RestPath long campaignId, MultivaluedMap<String, String> form) {
        var member = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> requests.submit(member, new Posted(form).request()));
        return toBoard(campaignId);
    }

    @GET
    @Path("forecast")
    public TemplateInstance forecastDraft(@RestPath long campaignId, UriInfo address) {
        var member = campaigns.memberOf(viewer, campaignId);
        return shown(() -> forecasts.of(member, new Posted(address.getQueryParameters()).request()));
    }

    @GET
    @Path("{id}/forecast")
    public TemplateInstance forecast(@RestPath long campaignId, @RestPath long id) {
        var member = campaigns.memberOf(viewer, campaignId);
        return shown(() -> forecasts.of(member, id));
    }

    @GET
    @Path("{id}")
    public TemplateInstance editor(@RestPath long campaignId, @RestPath long id) {
        var member = campaigns.memberOf(viewer, campaignId);
        var asked = menus.filled(member, id).asked();
        var menu = menus.of(member, Objects.requireNonNull(asked.character()));
        var offer = menu.find(Objects.requireNonNull(asked.activity()))
                .orElseThrow(() -> Refusal.conflict("That activity is no longer offered. Withdraw the request."));
        return Templates.form(member, new RequestForm(menu, offer, asked, "/" + id));
    }

    @POST
    @Path("{id}")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response edit(@RestPath long campaignId, @RestPath long id, MultivaluedMap<String, String> form) {
        var member = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> requests.edit(member, id, new Posted(form).request()));
        return toBoard(campaignId);
    }

    @GET
    @Path("{id}/terms")
    public TemplateInstance terms(@RestPath long campaignId, @RestPath long id) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return Templates.terms(dm, menus.filled(dm, id), List.of(Ability.values()));
    }

    @GET
    @Path("{id}/terms/forecast")
    public TemplateInstance forecastTerms(@RestPath long campaignId, @RestPath long id, UriInfo address) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return shown(() -> forecasts.of(dm, id, new Posted(address.getQueryParameters()).terms()));
    }

    @POST
    @Path("{id}/terms")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response changeTerms(@RestPath long campaignId, @RestPath long id, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, campaignId);
        dispatch.once(() -> inbox.changeTerms(dm, id, new Posted(form).terms()));
        return toBoard(campaignId);
    }

    @POST
    @Path("{id}/commands")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public void command(@RestPath long campaignId, @RestPath long id, MultivaluedMap<String, String> form) {
        dispatch.carryOut(campaigns.memberOf(viewer, campaignId), id, new Posted(form).order());
    }

    private static TemplateInstance shown(Supplier<ForecastView> forecast) {
        var attempt = Attempt.at(forecast);
        return Templates.forecast(attempt.result(), attempt.problem());
    }

    private Response toBoard(long campaignId) {
        return visit.redirect("/campaigns/" + campaignId + "/downtime");
    }
}
