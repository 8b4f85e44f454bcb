package tablewright.exchange.campaigns;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import tablewright.platform.api.LargeBody;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;
import tablewright.platform.api.rows.ArchiveDownload;

/** The start page's "Import a campaign". */
@Path("/campaigns/archive")
public class CampaignUpload {
    @Inject
    Importer importer;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @POST
    @LargeBody(megabytes = LargeBody.ARCHIVE)
    @Consumes(ArchiveDownload.ZIP)
    public Response importFile(InputStream body) throws IOException, SQLException {
        return visit.redirect("/campaigns/" + importer.bringIn(viewer, body));
    }
}
