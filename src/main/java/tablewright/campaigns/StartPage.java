package tablewright.campaigns;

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
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.Preset;

/** A person's campaigns, and the form that starts another. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class StartPage {
    @Inject
    CampaignBook campaigns;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "campaigns")
    static class Templates {
        static native TemplateInstance start(List<Membership> memberships, List<Preset> presets);
    }

    @GET
    public TemplateInstance page() {
        return Templates.start(campaigns.membershipsOf(viewer.accountId()), RuleBook.presets());
    }

    @POST
    @Path("campaigns")
    public Response create(@RestForm @Nullable String name, @RestForm @Nullable String preset) {
        return visit.redirect(Navigation.homeOf(commands.once(() -> campaigns.create(viewer, name, preset))));
    }
}
