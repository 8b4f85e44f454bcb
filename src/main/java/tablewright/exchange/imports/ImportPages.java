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
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.exchange.files.Upload;
import tablewright.exchange.items.Detail;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** The import page and its preview. A player can import characters, and the DM anything. */
@Path("/campaigns/{id}/imports")
@Produces(MediaType.TEXT_HTML)
public class ImportPages {
    private static final int MOST_LINKS = 200;

    @Inject
    Campaigns campaigns;

    @Inject
    Previews previews;

    @Inject
    Waiting waiting;

    @Inject
    Saving saving;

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

        static native TemplateInstance saved(
                Membership membership, String added, String updated, List<Preview.Saved> saved);
    }

    @GET
    public TemplateInstance start(@RestPath long id) {
        return Templates.start(campaigns.memberOf(viewer, id), Upload.MOST_MEGABYTES);
    }

    @POST
    @Path("upload")
    public Response upload(@RestPath long id, @RestForm @Nullable FileUpload file, @RestForm @Nullable String text)
            throws IOException {
        var member = campaigns.memberOf(viewer, id);
        try (var upload = sent(file, text)) {
            return visit.redirect(path(member, waiting.keep(member, previews.read(member, upload))));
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
        return waiting.with(
                member,
                token,
                preview -> preview.saved.isEmpty()
                        ? Templates.preview(
                                member,
                                PreviewView.of(
                                        path(member, token), preview, unclear, page, it -> previews.view(member, it)))
                        : Templates.saved(
                                member,
                                counted(preview, false),
                                counted(preview, true),
                                preview.saved.stream().limit(MOST_LINKS).toList()));
    }

    private static String counted(Preview preview, boolean updated) {
        return PreviewView.counted(
                preview.saved.stream().filter(it -> it.updated() == updated).map(Preview.Saved::kind));
    }

    @GET
    @Path("{token}/rows/{number}")
    public TemplateInstance row(@RestPath long id, @RestPath String token, @RestPath int number) {
        var member = campaigns.memberOf(viewer, id);
        return waiting.with(member, token, preview -> opened(member, token, preview.row(number)));
    }

    @POST
    @Path("{token}/rows/{number}")
    public TemplateInstance correct(
            @RestPath long id, @RestPath String token, @RestPath int number, MultivaluedMap<String, String> form) {
        var member = campaigns.memberOf(viewer, id);
        return waiting.with(member, token, preview -> {
            previews.correct(member, preview, number, label -> Objects.toString(form.getFirst(label), ""));
            return opened(member, token, preview.row(number));
        });
    }

    @POST
    @Path("{token}/rows/{number}/choice")
    public void choose(
            @RestPath long id, @RestPath String token, @RestPath int number, @RestForm @Nullable String choice) {
        waiting.with(campaigns.memberOf(viewer, id), token, preview -> preview.row(number).choice = choice(choice));
    }

    @POST
    @Path("{token}/existing")
    public Response chooseForExisting(@RestPath long id, @RestPath String token, @RestForm @Nullable String choice) {
        return change(campaigns.memberOf(viewer, id), token, preview -> preview.chooseForTwins(choice(choice)));
    }

    @POST
    @Path("{token}/tables/{table}")
    public Response map(
            @RestPath long id, @RestPath String token, @RestPath int table, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, id);
        return change(dm, token, preview -> {
            if (table < 0 || table >= preview.tables.size()) throw Refusal.notFound("The file has no such sheet.");
            var mapping = new HashMap<Integer, Detail>();
            preview.tables
                    .get(table)
                    .headings()
                    .forEach(column -> Fields.choice(Detail.class, "column", form.getFirst("column-" + column.index()))
                            .ifPresent(it -> mapping.put(column.index(), it)));
            previews.map(dm, preview, table, mapping);
        });
    }

    /** A second tap finds it saved, and shows the same result. */
    @POST
    @Path("{token}/save")
    public Response save(@RestPath long id, @RestPath String token) {
        var member = campaigns.memberOf(viewer, id);
        return change(member, token, preview -> {
            if (!preview.saved.isEmpty()) return;
            var saved = saving.save(member, preview);
            if (saved.isEmpty()) throw Refusal.badInput("Everything is skipped, so there is nothing to save.");
            preview.finish(saved);
        });
    }

    private Response change(Membership member, String token, Consumer<Preview> change) {
        return waiting.with(member, token, preview -> {
            change.accept(preview);
            return visit.redirect(path(member, token));
        });
    }

    private TemplateInstance opened(Membership member, String token, Row row) {
        return Templates.row(path(member, token), row, List.of(previews.view(member, row)));
    }

    private static Row.Choice choice(@Nullable String typed) {
        return Fields.choice(Row.Choice.class, "choice", typed)
                .orElseThrow(() -> Refusal.badInput("Choose what to do with it."));
    }

    private static String path(Membership member, String token) {
        return "/campaigns/" + member.campaignId() + "/imports/" + token;
    }
}
