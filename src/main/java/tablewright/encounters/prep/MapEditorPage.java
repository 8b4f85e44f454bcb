package tablewright.encounters.prep;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.maps.Picture;
import tablewright.encounters.maps.Squares;
import tablewright.platform.api.Commands;
import tablewright.platform.api.LargeBody;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** The map editor. Each stroke saves by itself, and is answered with the map drawn again. */
@Path("/campaigns/{campaignId}/encounters/{id}/map")
@Produces(MediaType.TEXT_HTML)
public class MapEditorPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Plans plans;

    @Inject
    MapEdits edits;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "encounters/prep")
    static class Templates {
        static native TemplateInstance mapEditor(Membership membership, Plan plan, Draft draft);

        static native TemplateInstance mapRedrawn(Draft draft, boolean resized);
    }

    @GET
    public TemplateInstance page(@RestPath long campaignId, @RestPath long id) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var plan = plans.get(dm, id);
        return Templates.mapEditor(dm, plan, Draft.of(plan));
    }

    @POST
    public Response add(@RestPath long campaignId, @RestPath long id) {
        return toEditor(edits.add(campaigns.dmOf(viewer, campaignId), id));
    }

    @POST
    @Path("delete")
    public Response delete(@RestPath long campaignId, @RestPath long id) {
        return visit.redirect(
                edits.remove(campaigns.dmOf(viewer, campaignId), id).path());
    }

    @POST
    @Path("size")
    public TemplateInstance resize(
            @RestPath long campaignId,
            @RestPath long id,
            @RestForm @Nullable String width,
            @RestForm @Nullable String height) {
        return redrawn(edits.resize(campaigns.dmOf(viewer, campaignId), id, width, height));
    }

    @POST
    @Path("paint")
    public TemplateInstance paint(
            @RestPath long campaignId,
            @RestPath long id,
            @RestForm @Nullable String tool,
            @RestForm @DefaultValue("") String squares,
            @RestForm boolean layered) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return redrawn(edits.paint(dm, id, tool, Squares.inRanges(List.of(squares.split(" ", -1))), layered));
    }

    @POST
    @Path("undo")
    public TemplateInstance undo(@RestPath long campaignId, @RestPath long id) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return redrawn(plans.get(dm, commands.once(() -> edits.undo(dm, id).id())));
    }

    @POST
    @Path("place")
    public TemplateInstance place(
            @RestPath long campaignId,
            @RestPath long id,
            @RestForm @Nullable String token,
            @RestForm @Nullable String square) {
        return redrawn(edits.place(campaigns.dmOf(viewer, campaignId), id, token, Squares.read(square)));
    }

    @POST
    @Path("upload")
    @LargeBody(megabytes = Picture.MOST_MEGABYTES)
    public Response upload(@RestPath long campaignId, @RestPath long id, @RestForm @Nullable FileUpload image)
            throws IOException {
        var dm = campaigns.dmOf(viewer, campaignId);
        if (image == null) throw Refusal.badInput("Choose an image first.");
        return toEditor(edits.setImage(dm, id, Picture.read(Files.readAllBytes(image.uploadedFile()))));
    }

    @POST
    @Path("fit")
    public TemplateInstance fit(
            @RestPath long campaignId,
            @RestPath long id,
            @RestForm @Nullable String across,
            @RestForm @Nullable String left,
            @RestForm @Nullable String top) {
        var fit = new TypedEncounter.TypedFit(across, left, top);
        return Templates.mapRedrawn(Draft.of(edits.fitImage(campaigns.dmOf(viewer, campaignId), id, fit)), true);
    }

    @POST
    @Path("image/delete")
    public Response deleteImage(@RestPath long campaignId, @RestPath long id) {
        return toEditor(edits.removeImage(campaigns.dmOf(viewer, campaignId), id));
    }

    private Response toEditor(Plan plan) {
        return visit.redirect(plan.path() + "/map");
    }

    private static TemplateInstance redrawn(Plan plan) {
        return Templates.mapRedrawn(Draft.of(plan), false);
    }
}
