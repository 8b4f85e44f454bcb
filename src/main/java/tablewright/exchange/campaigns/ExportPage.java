package tablewright.exchange.campaigns;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.sql.SQLException;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.rows.ArchiveDownload;

/** Everything that can be taken out of a campaign. */
@Path("/campaigns/{id}/export")
@Produces(MediaType.TEXT_HTML)
public class ExportPage {
    @Inject
    Exporter exporter;

    @Inject
    Campaigns campaigns;

    @Inject
    Viewer viewer;

    @CheckedTemplate(basePath = "exchange")
    static class Templates {
        static native TemplateInstance export(Membership membership);
    }

    @GET
    public TemplateInstance page(@RestPath long id) {
        return Templates.export(campaigns.memberOf(viewer, id));
    }

    @GET
    @Path("file")
    @Produces(ArchiveDownload.ZIP)
    public Response file(@RestPath long id) throws IOException, SQLException {
        return exporter.download(campaigns.dmOf(viewer, id));
    }
}
