package tablewright.exchange.imports;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.regex.Pattern;
import tablewright.exchange.files.Upload;

/** Refuses an import by the length that it states, before any of it is stored, and names the limit. */
@ApplicationScoped
class LargeBodies {
    private static final Pattern IMPORTS = Pattern.compile("(?:/api)?/campaigns/\\d+/imports(?:/upload)?/?");
    private static final int TOO_LARGE = 413;

    /** What a form wraps its file in. */
    private static final long ENVELOPE_BYTES = 10_000;

    /** Many clients read no answer until they have sent everything. */
    private static final long PATIENCE_MILLIS = 10_000;

    void install(@Observes Filters filters) {
        filters.register(LargeBodies::check, 950);
    }

    private static void check(RoutingContext http) {
        var request = http.request();
        String length = request.getHeader("Content-Length");
        if (length == null
                || !IMPORTS.matcher(http.normalizedPath()).matches()
                || Long.parseLong(length) <= Upload.MOST_BYTES + ENVELOPE_BYTES) {
            http.next();
            return;
        }
        var problem = JsonNodeFactory.instance
                .objectNode()
                .put("type", "about:blank")
                .put("title", "Request Entity Too Large")
                .put("status", TOO_LARGE)
                .put("detail", Upload.TOO_LARGE);
        boolean forScript = http.normalizedPath().startsWith("/api/");
        long timer = http.vertx()
                .setTimer(PATIENCE_MILLIS, over -> request.connection().close());
        request.endHandler(sent -> http.vertx().cancelTimer(timer)).resume();
        http.response()
                .setStatusCode(TOO_LARGE)
                .putHeader("Content-Type", forScript ? "application/problem+json" : "text/plain;charset=UTF-8")
                .end(forScript ? problem.toString() : Upload.TOO_LARGE);
    }
}
