package tablewright.platform.backups;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import tablewright.platform.api.LargeBody;
import tablewright.platform.api.Visit;
import tablewright.platform.api.rows.ArchiveDownload;

/** The owner's page of backups. */
@Path("/backups")
@Produces(MediaType.TEXT_HTML)
public class BackupsPage {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("MMM d, yyyy, h:mm a z", Locale.US).withZone(ZoneId.systemDefault());

    @Inject
    Backups backups;

    @Inject
    BackupFolder folder;

    @Inject
    DailyBackups daily;

    @Inject
    Visit visit;

    /** {@code latest} is the name of the one that was just added, and {@code restored} whether a restore added it. */
    record Shelf(List<Backup> backups, String folder, int days, String trouble, String latest, boolean restored) {}

    @CheckedTemplate(basePath = "backups")
    static class Templates {
        static native TemplateInstance backups(Shelf shelf);
    }

    @TemplateExtension
    static String when(Backup backup) {
        return WHEN.format(backup.madeAt());
    }

    @TemplateExtension
    static String size(Backup backup) {
        return backup.bytes() < 1_000_000
                ? Math.max(1, backup.bytes() / 1000) + " KB"
                : String.format(Locale.US, "%,.1f MB", backup.bytes() / 1e6);
    }

    @GET
    public TemplateInstance page(@RestQuery @DefaultValue("") String latest, @RestQuery boolean restored)
            throws IOException {
        return Templates.backups(
                new Shelf(backups.list(), folder.path.toString(), daily.kept(), daily.trouble(), latest, restored));
    }

    @POST
    public Response make() throws SQLException {
        return visit.redirect(showing(backups.make()));
    }

    @POST
    @Path("archive")
    @LargeBody(megabytes = LargeBody.ARCHIVE)
    @Consumes(ArchiveDownload.ZIP)
    public Response upload(InputStream body) throws SQLException {
        return visit.redirect(showing(backups.upload(body)));
    }

    @GET
    @Path("{name}")
    @Produces(ArchiveDownload.ZIP)
    public Response download(@RestPath String name) throws IOException {
        return backups.download(name);
    }

    @POST
    @Path("{name}/delete")
    public Response delete(@RestPath String name) throws IOException {
        backups.delete(name);
        return visit.redirect("/backups");
    }

    @POST
    @Path("{name}/restore")
    public Response restore(@RestPath String name) throws IOException, SQLException {
        return visit.redirect(showing(backups.restore(name)) + "&restored=true");
    }

    private static String showing(Backup added) {
        return "/backups?latest=" + added.name();
    }
}
