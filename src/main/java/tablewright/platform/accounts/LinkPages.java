package tablewright.platform.accounts;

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
import tablewright.platform.api.Visit;

/** Where one-time links lead: creating the owner, and choosing a new password. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class LinkPages {
    @Inject
    AccountBook accounts;

    @Inject
    OneTimeLinks links;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "platform")
    static class Templates {
        static native TemplateInstance setup();

        static native TemplateInstance newPassword(String name);
    }

    @GET
    @Path("setup/{secret}")
    @Public
    public Response setupPage(@RestPath String secret) {
        if (accounts.owner().isPresent()) return visit.redirect("/");
        links.requireSetup(secret);
        return Response.ok(Templates.setup()).build();
    }

    @POST
    @Path("setup/{secret}")
    @Public
    public Response setUp(
            @RestPath String secret, @RestForm @Nullable String name, @RestForm @Nullable String password) {
        accounts.setUp(secret, name, password);
        return visit.redirect("/");
    }

    @GET
    @Path("password/{secret}")
    @Public
    public TemplateInstance passwordPage(@RestPath String secret) {
        return Templates.newPassword(accounts.nameOf(links.accountOf(secret)));
    }

    @POST
    @Path("password/{secret}")
    @Public
    public Response resetPassword(@RestPath String secret, @RestForm @Nullable String password) {
        accounts.resetPassword(secret, password);
        return visit.redirect("/");
    }
}
