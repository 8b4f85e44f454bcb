package tablewright.platform.web;

import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.regex.Pattern;

/** Quarkus has one limit for all bodies, which is that of archives. This lowers it for every other path. */
@ApplicationScoped
class BodyLimit {
    private static final long MOST_BYTES = 2 * 1024 * 1024;
    private static final long MOST_UPLOADED_BYTES = 64 * 1024 * 1024;
    private static final Pattern ARCHIVES = Pattern.compile("(/api)?/(backups|campaigns)/archive");

    void install(@Observes Filters filters) {
        filters.register(BodyLimit::check, 900);
    }

    private static void check(RoutingContext http) {
        String path = http.normalizedPath();
        if (!isArchive(http)) {
            long most = path.endsWith("/upload") || path.endsWith("/imports") ? MOST_UPLOADED_BYTES : MOST_BYTES;
            var length = http.request().getHeader("Content-Length");
            if (length != null && Long.parseLong(length) > most) {
                http.response()
                        .setStatusCode(413)
                        .putHeader("Connection", "close")
                        .end();
                return;
            }
            // A body of unstated length is counted as it is read.
            http.put(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY, most);
        }
        http.next();
    }

    /** Whole paths, because any route that ends in a parameter could be called with {@code /archive} at its end. */
    private static boolean isArchive(RoutingContext http) {
        return http.request().method().equals(HttpMethod.POST)
                && ARCHIVES.matcher(http.normalizedPath()).matches();
    }
}
