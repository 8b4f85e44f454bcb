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
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.platform.web.Caller;

/** A person's own password, sign-ins and API tokens. */
@Path("/account")
@Produces(MediaType.TEXT_HTML)
public class AccountPages {
    @Inject
    AccountBook accounts;

    @Inject
    Credentials credentials;

    @Inject
    Caller caller;

    @CheckedTemplate(basePath = "platform")
    static class Templates {
        static native TemplateInstance account(
                List<Credentials.Listed> signIns, List<Credentials.Listed> tokens, boolean passwordChanged);

        static native TemplateInstance tokens(List<Credentials.Listed> tokens, @Nullable String newToken);
    }

    @GET
    public TemplateInstance page(@RestQuery boolean passwordChanged) {
        return Templates.account(mine(Credential.Kind.BROWSER), mine(Credential.Kind.TOKEN), passwordChanged);
    }

    @POST
    @Path("password")
    public Response changePassword(@RestForm @Nullable String current, @RestForm @Nullable String password) {
        accounts.changePassword(current, password);
        return caller.redirect("/account?passwordChanged=true");
    }

    @POST
    @Path("tokens")
    public TemplateInstance createToken(@RestForm @Nullable String label) {
        var token =
                credentials.issueToken(caller.accountId(), Fields.text("Token name", label, Credentials.LONGEST_LABEL));
        return Templates.tokens(mine(Credential.Kind.TOKEN), token);
    }

    @POST
    @Path("credentials/{id}/revoke")
    public Response revoke(@RestPath long id) {
        credentials.revoke(caller.accountId(), id);
        return caller.redirect("/account");
    }

    private List<Credentials.Listed> mine(Credential.Kind kind) {
        return credentials.list(caller.accountId(), kind);
    }
}
