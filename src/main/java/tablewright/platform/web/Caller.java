package tablewright.platform.web;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** What is known about the current request and whoever made it. */
@RequestScoped
@Named("visit")
public class Caller implements Viewer, Visit {
    public static final Duration SIGN_IN_LIFETIME = Duration.ofDays(180);
    private static final String COOKIE = "tablewright";
    private static final Pattern API_PATH = Pattern.compile("/api([/;].*)?");

    @Inject
    RoutingContext http;

    @Inject
    ServerAddress address;

    private @Nullable Identity identity;
    private @Nullable String idempotencyKey;
    private @Nullable String newBrowserSecret;

    /** An account, and the sign-in or token that it was recognized by. */
    public record Identity(long accountId, String name, long credentialId) {}

    public void recognize(Identity recognized) {
        identity = recognized;
    }

    @Override
    public boolean isSignedIn() {
        return identity != null;
    }

    @Override
    public long accountId() {
        return identity().accountId();
    }

    @Override
    public String name() {
        return identity().name();
    }

    public long credentialId() {
        return identity().credentialId();
    }

    private Identity identity() {
        if (identity == null) throw Refusal.unauthorized("Sign in first.");
        return identity;
    }

    public @Nullable String idempotencyKey() {
        return idempotencyKey;
    }

    public void useIdempotencyKey(String key) {
        idempotencyKey = key;
    }

    public String method() {
        return http.request().method().name();
    }

    @Override
    public String path() {
        return http.normalizedPath();
    }

    public @Nullable String header(String name) {
        return http.request().getHeader(name);
    }

    public String networkAddress() {
        return http.request().remoteAddress().host();
    }

    /** Quarkus itself answers a body that runs over its limit. */
    boolean isAnswered() {
        return http.response().ended();
    }

    public boolean isApi() {
        return API_PATH.matcher(path()).matches();
    }

    public boolean isHtmx() {
        return header("HX-Request") != null;
    }

    @Override
    public Response redirect(String path) {
        return isHtmx()
                ? Response.noContent().header("HX-Redirect", path).build()
                : Response.status(Response.Status.SEE_OTHER)
                        .header("Location", path)
                        .build();
    }

    /** The cookie's secret. A browser that is signed out has one too, which only its CSRF token depends on. */
    public Optional<String> browserSecret() {
        return Optional.ofNullable(newBrowserSecret)
                .or(() -> Optional.ofNullable(http.request().getCookie(COOKIE)).map(Cookie::getValue))
                .filter(secret -> !secret.isEmpty());
    }

    public void giveBrowserSecret(String secret) {
        newBrowserSecret = secret;
        http.response()
                .addCookie(Cookie.cookie(COOKIE, secret)
                        .setPath("/")
                        .setHttpOnly(true)
                        .setSameSite(CookieSameSite.LAX)
                        .setSecure(isHttps())
                        .setMaxAge(SIGN_IN_LIFETIME.toSeconds()));
    }

    /** The proxy's header needs no trust: whoever forges it only guards their own cookie. */
    private boolean isHttps() {
        return address.isHttps()
                || "https".equals(http.request().scheme())
                || "https".equalsIgnoreCase(header("X-Forwarded-Proto"));
    }
}
