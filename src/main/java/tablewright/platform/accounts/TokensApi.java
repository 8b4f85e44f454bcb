package tablewright.platform.accounts;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirements;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Public;
import tablewright.platform.api.Refusal;

/** Trades a name and password for a bearer token. */
@Path("/api/tokens")
public class TokensApi {
    @Inject
    AccountBook accounts;

    @Inject
    Credentials credentials;

    public record TokenRequest(
            @Nullable String name, @Nullable String password) {}

    public record NewToken(String token) {}

    @POST
    @Public
    @Consumes(MediaType.APPLICATION_JSON)
    @SecurityRequirements
    @Operation(summary = "Get a bearer token, which lasts until it is revoked on the account page")
    public NewToken create(TokenRequest request) {
        long accountId = accounts.authenticate(request.name(), request.password())
                .orElseThrow(() -> Refusal.unauthorized("That name and password do not match."));
        return new NewToken(credentials.issueToken(accountId, "Made through the API"));
    }
}
