package tablewright.exchange.imports;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.exchange.files.Upload;
import tablewright.platform.api.LargeBody;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** The import page and its preview. A player can import characters, and the DM anything. */
@Path("/campaigns/{id}/imports")
@Produces(MediaType.TEXT_HTML)
public class ImportPages {
    @Inject
    Campaigns campaigns;

    @Inject
    Previews previews;

    @Inject
    Waiting waiting;

    @Inject
    Progress progress;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "exchange")
    static class Templates {
        static native TemplateInstance start(Membership membership, int mostMegabytes);

        static native TemplateInstance preview(Membership membership, PreviewView view);

        static native TemplateInstance row(String path, Row row, List<RowView> opened);

        static native TemplateInstance saved(Membership membership, Receipt receipt);
    }

    @GET
    public TemplateInstance start(@RestPath long id) {
        return Templates.start(campaigns.memberOf(viewer, id), Upload.MOST_MEGABYTES);
    }

    @POST
    @Path("upload")
    @LargeBody(megabytes = Upload.MOST_MEGABYTES)
    public Response upload(@RestPath long id, @RestForm @Nullable FileUpload file, @RestForm @Nullable String text)
            throws IOException {
        var member = campaigns.memberOf(viewer, id);
        try (var upload = sent(file, text)) {
            return visit.redirect(path(member, waiting.keep(member, upload)));
        }
    }

    private static Upload sent(@Nullable FileUpload file, @Nullable String text) throws IOException {
        if (file != null && (file.size() > 0 || text == null || text.isBlank())) {
            try (var bytes = Files.newInputStream(file.uploadedFile())) {
                return Upload.of(bytes);
            }
        }
        if (text == null || text.isBlank()) throw Refusal.badInput("Paste some text, or choose a file.");
        return Upload.ofText(text);
    }

    @GET
    @Path("progress")
    @Produces(MediaType.APPLICATION_JSON)
    public Progress.Step progress(@RestPath long id) {
        return progress.of(campaigns.memberOf(viewer, id));
    }

    @GET
    @Path("{token}")
    public TemplateInstance preview(
            @RestPath long id, @RestPath String token, @RestQuery boolean unclear, @RestQuery int page) {
        var member = campaigns.memberOf(viewer, id);
        return waiting.receipt(member, token)
                .map(it -> Templates.saved(member, it))
                .orElseGet(() -> waiting.with(
                        member,
                        token,
                        preview -> Templates.preview(
                                member,
                                PreviewView.of(
                                        path(member, token),
                                        preview,
                                        unclear,
                                        page,
                                        row -> previews.view(member, preview, row)))));
    }

    @GET
    @Path("{token}/rows/{number}")
    public TemplateInstance row(@RestPath long id, @RestPath String token, @RestPath int number) {
        var member = campaigns.memberOf(viewer, id);
        return waiting.with(member, token, preview -> {
            var row = preview.row(number);
            return Templates.row(path(member, token), row, List.of(previews.view(member, preview, row)));
        });
    }

    @POST
    @Path("{token}/rows/{number}")
    public TemplateInstance correct(
            @RestPath long id, @RestPath String token, @RestPath int number, MultivaluedMap<String, String> form) {
        waiting.change(campaigns.memberOf(viewer, id), token, Change.of(Change.Kind.CORRECTION, number, form));
        return row(id, token, number);
    }

    @POST
    @Path("{token}/rows/{number}/choice")
    public void choose(
            @RestPath long id, @RestPath String token, @RestPath int number, MultivaluedMap<String, String> form) {
        waiting.change(campaigns.memberOf(viewer, id), token, Change.of(Change.Kind.CHOICE, number, form));
    }

    @POST
    @Path("{token}/existing")
    public Response chooseForExisting(@RestPath long id, @RestPath String token, MultivaluedMap<String, String> form) {
        var member = campaigns.memberOf(viewer, id);
        waiting.change(member, token, Change.of(Change.Kind.CHOICE_FOR_TWINS, 0, form));
        return visit.redirect(path(member, token));
    }

    @POST
    @Path("{token}/tables/{table}")
    public Response map(
            @RestPath long id, @RestPath String token, @RestPath int table, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, id);
        waiting.change(dm, token, Change.of(Change.Kind.MAPPING, table, form));
        return visit.redirect(path(dm, token));
    }

    @POST
    @Path("{token}/save")
    public Response save(@RestPath long id, @RestPath String token) {
        var member = campaigns.memberOf(viewer, id);
        waiting.save(member, token);
        return visit.redirect(path(member, token));
    }

    private static String path(Membership member, String token) {
        return "/campaigns/" + member.campaignId() + "/imports/" + token;
    }
}
