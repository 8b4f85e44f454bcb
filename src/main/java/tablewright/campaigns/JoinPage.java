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
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Public;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** Where an invitation leads. Somebody who is signed out makes an account here, or signs in and comes back. */
@Path("/join/{code}")
@Produces(MediaType.TEXT_HTML)
public class JoinPage {
    @Inject
    People people;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "campaigns")
    static class Templates {
        static native TemplateInstance join(String campaignName);
    }

    @GET
    @Public
    public Response page(@RestPath String code) {
        var invitation = people.invitation(code);
        if (visit.isSignedIn() && people.isIn(invitation.campaignId(), viewer.accountId())) return enter(invitation);
        return Response.ok(Templates.join(invitation.campaignName())).build();
    }

    @POST
    @Public
    public Response join(@RestPath String code, @RestForm @Nullable String name, @RestForm @Nullable String password) {
        var invitation = people.invitation(code);
        if (visit.isSignedIn()) people.join(invitation, viewer.accountId());
        else people.signUpAndJoin(invitation, name, password);
        return enter(invitation);
    }

    private Response enter(People.Invitation invitation) {
        return visit.redirect(Navigation.homeOf(invitation.campaignId()));
    }
}
