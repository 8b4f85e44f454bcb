package tablewright.encounters.prep;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** The DM's list of encounters. */
@Path("/campaigns/{campaignId}/encounters")
@Produces(MediaType.TEXT_HTML)
public class EncountersPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Plans plans;

    @Inject
    Encounters encounters;

    @Inject
    Kickoff kickoff;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "encounters/prep")
    static class Templates {
        static native TemplateInstance list(Membership membership, List<Plan> plans);
    }

    @GET
    public TemplateInstance page(@RestPath long campaignId) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return Templates.list(dm, plans.of(dm, Integer.MAX_VALUE));
    }

    @POST
    public Response create(@RestPath long campaignId, @RestForm @Nullable String name) {
        var dm = campaigns.dmOf(viewer, campaignId);
        long id = commands.once(() -> encounters.create(dm, TypedEncounter.named(name)));
        return visit.redirect(Plan.listPath(campaignId) + "/" + id);
    }

    @POST
    @Path("{id}/start")
    public Response start(@RestPath long campaignId, @RestPath long id) {
        return visit.redirect("/fights/" + kickoff.start(campaigns.dmOf(viewer, campaignId), id));
    }

    @POST
    @Path("{id}/copy")
    public Response copy(@RestPath long campaignId, @RestPath long id) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return visit.redirect(Plan.listPath(campaignId) + "/" + commands.once(() -> encounters.copy(dm, id)));
    }

    @POST
    @Path("{id}/delete")
    public Response delete(@RestPath long campaignId, @RestPath long id) {
        encounters.delete(campaigns.dmOf(viewer, campaignId), id);
        return visit.redirect(Plan.listPath(campaignId));
    }
}
