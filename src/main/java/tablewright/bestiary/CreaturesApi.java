package tablewright.bestiary;

import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;

/** The bestiary for a DM's scripts and bots. */
@Path("/api/campaigns/{id}/creatures")
@Produces(MediaType.APPLICATION_JSON)
public class CreaturesApi {
    private static final int MOST_RESULTS = 1000;

    @Inject
    Campaigns campaigns;

    @Inject
    CreatureSheets sheets;

    @Inject
    Viewer viewer;

    @GET
    @Operation(
            summary =
                    "Creatures that match words of a name, type or size, or a challenge such as \"cr 1/4\"; best first")
    public List<CreatureJson> search(
            @RestPath long id, @RestQuery @DefaultValue("") String q, @RestQuery @Nullable String limit) {
        var dm = campaigns.dmOf(viewer, id);
        int most =
                Fields.optionalWholeNumber("The limit", limit, 1, MOST_RESULTS).orElse(MOST_RESULTS);
        return sheets.search(dm, q, most).stream().map(CreatureJson::of).toList();
    }

    @GET
    @Path("{key}")
    @Operation(summary = "A creature, with its numbers under the campaign's rules")
    public CreatureJson one(@RestPath long id, @RestPath String key) {
        return CreatureJson.of(sheets.one(campaigns.dmOf(viewer, id), key));
    }
}
