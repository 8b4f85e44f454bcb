package tablewright.exchange.campaigns;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.LargeBody;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.rows.ArchiveDownload;

/** The campaign file for scripts. */
@Path("/api/campaigns/archive")
@Produces(MediaType.APPLICATION_JSON)
public class CampaignFileApi {
    @Inject
    Importer importer;

    @Inject
    Campaigns campaigns;

    @Inject
    Viewer viewer;

    public record ImportedCampaign(long id, String name) {}

    @POST
    @LargeBody(megabytes = LargeBody.ARCHIVE)
    @Consumes({ArchiveDownload.ZIP, MediaType.APPLICATION_OCTET_STREAM})
    @Operation(summary = "Make a new campaign from a campaign file, with the caller as its DM")
    public ImportedCampaign importFile(InputStream body) throws IOException, SQLException {
        long id = importer.bringIn(viewer, body);
        return new ImportedCampaign(id, campaigns.memberOf(viewer, id).campaignName());
    }
}
