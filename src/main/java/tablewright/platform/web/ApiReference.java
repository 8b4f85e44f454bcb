package tablewright.platform.web;

import io.quarkus.vertx.http.runtime.filters.Filters;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.Set;

/** Serves Swagger UI from a page of our own, because its usual one starts with an inline script, which is forbidden. */
@ApplicationScoped
class ApiReference {
    private static final Set<String> ADDRESSES = Set.of("/q/swagger-ui", "/q/swagger-ui/", "/q/swagger-ui/index.html");

    void install(@Observes Filters filters) {
        filters.register(
                http -> {
                    if (ADDRESSES.contains(http.normalizedPath())) http.reroute("/platform/api-reference.html");
                    else http.next();
                },
                100);
    }
}
