package tablewright.platform.web;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;

/** The security and caching headers of every response, static files included. */
@ApplicationScoped
class ResponseHeaders {
    private static final String CONTENT_SECURITY_POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none';"
            + " base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    void install(@Observes Filters filters) {
        filters.register(
                http -> {
                    boolean versioned = Assets.isCurrent(http);
                    http.addHeadersEndHandler(ignored -> http.response()
                            .putHeader("Content-Security-Policy", CONTENT_SECURITY_POLICY)
                            .putHeader("X-Content-Type-Options", "nosniff")
                            .putHeader("Referrer-Policy", "same-origin")
                            .putHeader("Cache-Control", caching(http, versioned)));
                    http.next();
                },
                1000);
    }

    private static String caching(RoutingContext http, boolean versioned) {
        var routesOwn = http.response().headers().get("Cache-Control");
        if (routesOwn != null && routesOwn.startsWith("private")) return routesOwn;
        boolean staticFile = http.response().headers().contains("Last-Modified");
        if (!staticFile) return "no-store";
        return versioned ? "public, max-age=2592000, immutable" : "no-cache";
    }
}
