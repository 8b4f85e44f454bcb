package tablewright.exchange.campaigns;

import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.sql.SQLException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.rows.ArchiveDownload;

/** A campaign's file for scripts. */
@Path("/api/campaigns/{id}/export")
public class ExportApi {
    @Inject
    Exporter exporter;

    @Inject
    Campaigns campaigns;

    @Inject
    Viewer viewer;

    @GET
    @Produces(ArchiveDownload.ZIP)
    @Operation(summary = "The whole campaign as one file, for its DM")
    public Response file(@RestPath long id) throws IOException, SQLException {
        return exporter.download(campaigns.dmOf(viewer, id));
    }
}
