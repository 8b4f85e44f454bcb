package tablewright.platform.web;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;

/** Leaves the pages out of the OpenAPI description. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class ApiPathsOnly implements OASFilter {
    @Override
    public void filterOpenAPI(OpenAPI description) {
        var paths = description.getPaths();
        for (var path : List.copyOf(paths.getPathItems().keySet())) {
            if (!path.startsWith("/api/")) paths.removePathItem(path);
        }
    }
}
