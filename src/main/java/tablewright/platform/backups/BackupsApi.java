package tablewright.platform.backups;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.platform.api.LargeBody;
import tablewright.platform.api.rows.ArchiveDownload;

/** Backups for the owner's scripts, such as one that copies them to another computer. */
@Path("/api/backups")
@Produces(MediaType.APPLICATION_JSON)
public class BackupsApi {
    @Inject
    Backups backups;

    @GET
    @Operation(summary = "The server's backups, newest first. All of these calls are for its owner")
    public List<Backup> list() throws IOException {
        return backups.list();
    }

    @POST
    @Operation(summary = "Make a backup")
    public Backup make() throws SQLException {
        return backups.make();
    }

    @POST
    @Path("archive")
    @LargeBody(megabytes = LargeBody.ARCHIVE)
    @Consumes({ArchiveDownload.ZIP, MediaType.APPLICATION_OCTET_STREAM})
    @Operation(summary = "Add a backup to the list, without restoring it")
    public Backup upload(InputStream body) throws SQLException {
        return backups.upload(body);
    }

    @GET
    @Path("{name}")
    @Produces(ArchiveDownload.ZIP)
    @Operation(summary = "Download a backup")
    public Response download(@RestPath String name) throws IOException {
        return backups.download(name);
    }

    @DELETE
    @Path("{name}")
    @Operation(summary = "Delete a backup")
    public void delete(@RestPath String name) throws IOException {
        backups.delete(name);
    }

    @POST
    @Path("{name}/restore")
    @Operation(summary = "Replace all data with a backup's. The answer is the backup of what was there before")
    public Backup restore(@RestPath String name) throws IOException, SQLException {
        return backups.restore(name);
    }
}
