package tablewright.encounters.fights;

import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.platform.api.Viewer;

/** The download on the page of a fight's log. */
@Path("/fights/{id}/log.md")
public class TranscriptPage {
    @Inject
    Viewer viewer;

    @Inject
    FightTranscripts transcripts;

    @GET
    public Response download(@RestPath long id) {
        return transcripts.of(viewer, id);
    }
}
