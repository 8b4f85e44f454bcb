package tablewright.exchange.downloads;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.exchange.packs.Packer;
import tablewright.exchange.packs.Stock;
import tablewright.platform.api.Viewer;

/** The files that pages offer, and the page that chooses what goes in a pack. */
@Path("/campaigns/{id}/exports")
public class DownloadPages {
    @Inject
    Campaigns campaigns;

    @Inject
    Downloads downloads;

    @Inject
    Packer packer;

    @Inject
    Viewer viewer;

    @CheckedTemplate(basePath = "exchange")
    static class Templates {
        static native TemplateInstance pack(Membership membership, List<Stock.Listed> stock, String only);
    }

    /** {@code only} is the one kind that starts out chosen. */
    @GET
    @Path("pack")
    @Produces(MediaType.TEXT_HTML)
    public TemplateInstance choose(@RestPath long id, @RestQuery @DefaultValue("") String only) {
        var dm = campaigns.dmOf(viewer, id);
        var stock = packer.of(dm).listed();
        boolean hasAny = stock.stream().anyMatch(it -> it.kind().plural().equals(only));
        return Templates.pack(dm, stock, hasAny ? only : "");
    }

    @POST
    @Path("pack")
    public Response chosen(@RestPath long id, MultivaluedMap<String, String> form) {
        return downloads.pack(campaigns.dmOf(viewer, id), form);
    }

    @GET
    @Path("pack.json")
    public Response pack(@RestPath long id, UriInfo address) {
        return downloads.pack(campaigns.dmOf(viewer, id), address.getQueryParameters());
    }

    @GET
    @Path("characters/{character}")
    public Response character(@RestPath long id, @RestPath long character) {
        return downloads.character(campaigns.memberOf(viewer, id), character);
    }

    @GET
    @Path("catalog.csv")
    public Response catalog(@RestPath long id) {
        return downloads.catalog(campaigns.memberOf(viewer, id));
    }

    @GET
    @Path("inventories.csv")
    public Response inventories(@RestPath long id, @RestQuery @Nullable Long holder) {
        return downloads.inventories(campaigns.memberOf(viewer, id), holder);
    }

    @GET
    @Path("ledger.csv")
    public Response ledger(@RestPath long id, @RestQuery @Nullable Long holder) {
        return downloads.ledger(campaigns.memberOf(viewer, id), holder);
    }
}
