package tablewright.platform.web;

import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;

/** Quarkus has one limit for all bodies. This lowers it, but for paths that end in {@code /upload} or {@code /imports}. */
@ApplicationScoped
class BodyLimit {
    private static final long MOST_BYTES = 2 * 1024 * 1024;

    void install(@Observes Filters filters) {
        filters.register(BodyLimit::check, 900);
    }

    private static void check(RoutingContext http) {
        if (!http.normalizedPath().endsWith("/upload") && !http.normalizedPath().endsWith("/imports")) {
            var length = http.request().getHeader("Content-Length");
            if (length != null && Long.parseLong(length) > MOST_BYTES) {
                http.response()
                        .setStatusCode(413)
                        .putHeader("Connection", "close")
                        .end();
                return;
            }
            // A body of unstated length is counted as it is read.
            http.put(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY, MOST_BYTES);
        }
        http.next();
    }
}
