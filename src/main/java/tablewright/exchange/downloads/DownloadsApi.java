package tablewright.exchange.downloads;

import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Download;
import tablewright.platform.api.Viewer;

/** The small exports, for scripts. */
@Path("/api/campaigns/{id}/exports")
public class DownloadsApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Downloads downloads;

    @Inject
    Viewer viewer;

    @GET
    @Path("pack.json")
    @Produces(Download.JSON)
    @Operation(summary = "The campaign's own creatures, items and spells as a pack, or those asked for (DM only)")
    public Response pack(
            @RestPath long id,
            @RestQuery List<String> all,
            @RestQuery List<String> creature,
            @RestQuery List<String> item,
            @RestQuery List<String> spell) {
        var asked = new HashMap<>(Map.of("all", all, "creature", creature, "item", item, "spell", spell));
        asked.values().removeIf(List::isEmpty);
        return downloads.pack(campaigns.dmOf(viewer, id), asked);
    }

    @GET
    @Path("characters/{character}")
    @Produces(Download.JSON)
    @Operation(summary = "A character as a file that imports again")
    public Response character(@RestPath long id, @RestPath long character) {
        return downloads.character(campaigns.memberOf(viewer, id), character);
    }

    @GET
    @Path("catalog.csv")
    @Produces(Download.CSV)
    @Operation(summary = "The items that the caller can see, as CSV")
    public Response catalog(@RestPath long id) {
        return downloads.catalog(campaigns.memberOf(viewer, id));
    }

    @GET
    @Path("inventories.csv")
    @Produces(Download.CSV)
    @Operation(summary = "The inventories that the caller can open, or one of them, as CSV")
    public Response inventories(@RestPath long id, @RestQuery @Nullable Long holder) {
        return downloads.inventories(campaigns.memberOf(viewer, id), holder);
    }

    @GET
    @Path("ledger.csv")
    @Produces(Download.CSV)
    @Operation(summary = "The ledger of those inventories, or of one of them, as CSV")
    public Response ledger(@RestPath long id, @RestQuery @Nullable Long holder) {
        return downloads.ledger(campaigns.memberOf(viewer, id), holder);
    }
}
