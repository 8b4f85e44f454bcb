package tablewright.platform.accounts;

import jakarta.inject.Inject;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.WithFormRead;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Public;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Secrets;
import tablewright.platform.web.Caller;
import tablewright.platform.web.Csrf;

/** Stands before every route: recognizes the caller, turns strangers away unless it is public, and checks CSRF. */
class Gate {
    private static final Set<String> SAFE_METHODS = Set.of("GET", "HEAD", "OPTIONS");
    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+)");
    private static final Pattern PAGE_URL = Pattern.compile("https?://[^/]+(/[^#]*).*");

    @Inject
    Caller caller;

    @Inject
    Credentials credentials;

    @Inject
    Csrf csrf;

    @ServerRequestFilter(priority = Priorities.AUTHENTICATION)
    @WithFormRead
    Optional<Response> admit(ResteasyReactiveContainerRequestContext request, ResourceInfo route) {
        var exchange = (ResteasyReactiveRequestContext) request.getServerRequestContext();
        boolean isPublic = route.getResourceMethod().isAnnotationPresent(Public.class);
        boolean isSafe = SAFE_METHODS.contains(caller.method());
        if (caller.isApi()) {
            if (!isPublic) caller.recognize(bearer());
        } else {
            var secret = caller.browserSecret();
            secret.flatMap(cookie -> credentials.recognize(Credential.Kind.BROWSER, cookie))
                    .ifPresent(caller::recognize);
            if (!isPublic && !caller.isSignedIn()) {
                return Optional.of(caller.redirect(SignInPages.returningTo(currentPage(exchange, isSafe))));
            }
            if (!isSafe) csrf.check(headerOrField(exchange, csrf.headerName(), csrf.parameterName()));
            if (secret.isEmpty()) caller.giveBrowserSecret(Secrets.random());
        }
        var key = headerOrField(exchange, "Idempotency-Key", "_key");
        if (key != null && !key.isBlank()) caller.useIdempotencyKey(key);
        return Optional.empty();
    }

    private Caller.Identity bearer() {
        var header = BEARER.matcher(Objects.toString(caller.header("Authorization"), ""));
        if (!header.matches()) {
            throw Refusal.unauthorized(
                    "Send the header “Authorization: Bearer <token>”. POST /api/tokens gives a token.");
        }
        return credentials
                .recognize(Credential.Kind.TOKEN, header.group(1))
                .orElseThrow(() -> Refusal.unauthorized("This token is unknown or has been revoked."));
    }

    /** A fragment or a form's action is no place to come back to, so for those it is the page that sent them. */
    private String currentPage(ResteasyReactiveRequestContext exchange, boolean isSafe) {
        if (isSafe && !caller.isHtmx()) {
            var query = exchange.serverRequest().query();
            return caller.path() + (query == null ? "" : "?" + query);
        }
        var page =
                PAGE_URL.matcher(Objects.toString(caller.header(caller.isHtmx() ? "HX-Current-URL" : "Referer"), ""));
        return page.matches() ? page.group(1) : "/";
    }

    private @Nullable String headerOrField(ResteasyReactiveRequestContext exchange, String header, String field) {
        var sent = caller.header(header);
        if (sent != null) return sent;
        return exchange.getFormParameter(field, true, false) instanceof String value ? value : null;
    }
}
