package tablewright.platform.web;

import io.quarkus.qute.TemplateExtension;
import io.vertx.ext.web.RoutingContext;
import tablewright.platform.api.Secrets;

/** Gives static files addresses that change with each start, so that browsers may keep them without going stale. */
@TemplateExtension(namespace = "asset")
final class Assets {
    private static final String VERSION = "v=" + Secrets.random().substring(0, 8);

    private Assets() {}

    /** In a template: <code>{asset:url('/platform/page.css')}</code>. */
    static String url(String path) {
        return path + "?" + VERSION;
    }

    static boolean isCurrent(RoutingContext request) {
        // Remembered, because a web jar's request is routed a second time, without its query.
        if (VERSION.equals(request.request().query())) request.put(VERSION, true);
        return request.get(VERSION, false);
    }
}
