package tablewright.platform.web;

import io.quarkus.qute.TemplateExtension;
import io.quarkus.runtime.util.HashUtil;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Gives static files addresses that change with their contents, so that browsers may keep them without going stale. */
@TemplateExtension(namespace = "asset")
final class Assets {
    private static final String CURRENT = "current asset";
    private static final Map<String, String> VERSIONS = new ConcurrentHashMap<>();

    private Assets() {}

    /** In a template: <code>{asset:url('/platform/page.css')}</code>. */
    static String url(String path) {
        return path + "?" + VERSIONS.computeIfAbsent(path, Assets::versionOf);
    }

    static boolean isCurrent(RoutingContext request) {
        var version = VERSIONS.get(request.normalizedPath());
        // Remembered, because a web jar's request is routed a second time, without its query.
        if (version != null && version.equals(request.request().query())) request.put(CURRENT, true);
        return request.get(CURRENT, false);
    }

    /** A web jar's files go by the file that states its release. */
    private static String versionOf(String path) {
        var resource = path.startsWith("/webjars/")
                ? "META-INF/maven/org.webjars.npm/" + path.split("/", -1)[2] + "/pom.properties"
                : "META-INF/resources" + path;
        try (var file = Thread.currentThread().getContextClassLoader().getResourceAsStream(resource)) {
            if (file == null) throw new IllegalArgumentException("There is no static file " + path);
            return "v=" + HashUtil.sha256(file.readAllBytes()).substring(0, 12);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
