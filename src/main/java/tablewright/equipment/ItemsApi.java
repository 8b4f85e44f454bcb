package tablewright.equipment;

import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;

/** The catalog for scripts and bots. */
@Path("/api/campaigns/{id}/items")
@Produces(MediaType.APPLICATION_JSON)
public class ItemsApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Items items;

    @Inject
    Viewer viewer;

    /** {@code figures} are the columns of the campaign's equipment page, by heading. */
    public record ItemJson(
            String key,
            String name,
            long costCopper,
            BigDecimal weightPounds,
            String kind,
            Map<String, String> figures) {}

    @GET
    @Operation(summary = "Every item of the catalog, by name")
    public List<ItemJson> list(@RestPath long id) {
        var columns = new ItemColumns(campaigns.memberOf(viewer, id).rules());
        return items.all(Item.class).map(item -> json(item, columns)).toList();
    }

    @GET
    @Path("{key}")
    @Operation(summary = "An item, with its figures under the campaign's rules")
    public ItemJson one(@RestPath long id, @RestPath String key) {
        var columns = new ItemColumns(campaigns.memberOf(viewer, id).rules());
        return json(items.find(key).orElseThrow(() -> Refusal.notFound("There is no item “" + key + "”.")), columns);
    }

    private static ItemJson json(Item item, ItemColumns columns) {
        var figures = new LinkedHashMap<String, String>();
        item.cells(columns).stream()
                .filter(cell -> !cell.text().isEmpty())
                .forEach(cell -> figures.put(cell.heading(), cell.text()));
        return new ItemJson(item.slug, item.name, item.costCopper, item.pounds(), item.kind, figures);
    }
}
