package tablewright.platform.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.net.URLEncoder;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Public;
import tablewright.platform.api.Refusal;
import tablewright.platform.web.Caller;

/** Signing in and out. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class SignInPages {
    /** Browsers take a second slash or a backslash for the start of another site's address. */
    private static final Pattern LOCAL_PATH = Pattern.compile("/(?!/)[!-~&&[^\\\\]]*");

    @Inject
    AccountBook accounts;

    @Inject
    Credentials credentials;

    @Inject
    Caller caller;

    @CheckedTemplate(basePath = "platform")
    static class Templates {
        static native TemplateInstance signIn(String next, boolean hasOwner);
    }

    static String returningTo(String page) {
        return page.equals("/") ? "/sign-in" : "/sign-in?next=" + URLEncoder.encode(page, UTF_8);
    }

    @GET
    @Path("sign-in")
    @Public
    public Response page(@RestQuery @Nullable String next) {
        if (caller.isSignedIn()) return caller.redirect(local(next));
        return Response.ok(Templates.signIn(local(next), accounts.hasOwner())).build();
    }

    @POST
    @Path("sign-in")
    @Public
    public Response signIn(
            @RestForm @Nullable String name, @RestForm @Nullable String password, @RestForm @Nullable String next) {
        credentials.signIn(accounts.authenticate(name, password)
                .orElseThrow(() -> Refusal.badInput("That name and password do not match.")));
        return caller.redirect(local(next));
    }

    @POST
    @Path("sign-out")
    public Response signOut() {
        credentials.revoke(caller.accountId(), caller.credentialId());
        return caller.redirect("/sign-in");
    }

    private static String local(@Nullable String next) {
        return next != null && LOCAL_PATH.matcher(next).matches() ? next : "/";
    }
}
