package tablewright.encounters.fights;

import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.platform.api.Download;
import tablewright.platform.api.Viewer;

/** A fight's log as a file, for scripts. */
@Path("/api/fights/{id}/log.md")
public class TranscriptApi {
    @Inject
    Viewer viewer;

    @Inject
    FightTranscripts transcripts;

    @GET
    @Produces(Download.MARKDOWN)
    @Operation(summary = "The whole log as Markdown, as the caller may see it")
    public Response download(@RestPath long id) {
        return transcripts.of(viewer, id);
    }
}
