package tablewright.equipment;

import tablewright.campaigns.api.Campaigns;
import jakarta.ws.rs.GET;
import jakarta.inject.Inject;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.platform.api.Viewer;

import java.math.BigDecimal;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** The catalog for scripts and bots. */
@Path("/api/campaigns/{id}/items")
@Produces(MediaType.APPLICATION_JSON)
public class ItemsApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Shelves shelves;

    @Inject
    Viewer viewer;

    public record ItemJson(String key, String name, long costCopper, BigDecimal weightPounds) {}

    @GET
    @Path("{key}")
    @Operation(summary = "An item, with its figures under the campaign's rules")
    public ItemJson one(@RestPath long id, @RestPath String key) {
        var member = campaigns.memberOf(viewer, id);
        var item = shelves.of(member).entryFor(member, key).item();
        return new ItemJson(item.key(), item.name(), item.costCopper(), item.weightPounds());
    }
}
