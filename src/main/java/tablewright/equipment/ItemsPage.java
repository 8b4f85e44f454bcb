package tablewright.equipment;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Viewer;

/** The catalog as everyone in the campaign reads it. */
@Path("/campaigns/{id}/items")
@Produces(MediaType.TEXT_HTML)
public class ItemsPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Shelves shelves;

    @Inject
    Comparisons comparisons;

    @Inject
    Viewer viewer;

    @CheckedTemplate(basePath = "equipment")
    static class Templates {
        static native TemplateInstance items(Membership membership, ItemList list);

        static native TemplateInstance item(Membership membership, ItemDetails details);

        static native TemplateInstance compare(Membership membership, Comparison comparison);
    }

    @GET
    public TemplateInstance list(@RestPath long id, @BeanParam ItemQuery query) {
        var member = campaigns.memberOf(viewer, id);
        return Templates.items(member, ItemList.of(query, shelves.of(member), member));
    }

    @GET
    @Path("compare")
    public TemplateInstance compare(
            @RestPath long id, @RestQuery List<String> item, @RestQuery @Nullable String character) {
        var member = campaigns.memberOf(viewer, id);
        return Templates.compare(member, comparisons.of(member, item, character));
    }

    @GET
    @Path("{key}")
    public TemplateInstance one(@RestPath long id, @RestPath String key) {
        var member = campaigns.memberOf(viewer, id);
        return Templates.item(member, ItemDetails.of(shelves.of(member), member, key));
    }
}
