package tablewright.platform.web;

import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import tablewright.platform.api.LargeBody;
import tablewright.platform.api.Refusal;

/** Quarkus has one limit for all bodies. This holds each route to its own, before any of the body is read. */
class BodyLimit {
    private static final int USUAL_MEGABYTES = 2;

    /** What a form wraps its file in. */
    private static final long ENVELOPE_BYTES = 10_000;

    private static final long PATIENCE_MILLIS = 10_000;

    @ServerRequestFilter(priority = Priorities.AUTHENTICATION - 2)
    void check(RoutingContext http, ResourceInfo route) {
        var large = route.getResourceMethod().getAnnotation(LargeBody.class);
        int megabytes = large == null ? USUAL_MEGABYTES : large.megabytes();
        long most = ((long) megabytes << 20) + ENVELOPE_BYTES;
        var length = http.request().getHeader("Content-Length");
        if (length != null && Long.parseLong(length) > most) {
            discardBody(http);
            throw Refusal.tooLarge("The %s is too large: the limit is %s MB."
                    .formatted(large == null ? "request" : "file", megabytes));
        }
        // A body of unstated length is counted as it is read.
        http.put(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY, most);
    }

    /** Many clients read no answer until they have sent everything. */
    private static void discardBody(RoutingContext http) {
        var request = http.request();
        long timer = http.vertx()
                .setTimer(PATIENCE_MILLIS, over -> request.connection().close());
        request.endHandler(sent -> http.vertx().cancelTimer(timer)).resume();
    }
}
