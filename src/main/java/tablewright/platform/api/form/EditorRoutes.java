package tablewright.platform.api.form;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import java.util.function.Function;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.core.MediaType;
import org.jspecify.annotations.Nullable;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestQuery;
import io.quarkus.qute.TemplateInstance;

import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.ws.rs.core.MultivaluedMap;

/**
 * What an open editor asks for. A resource returns it from a locator at the editor's base, once it has checked the role.
 */
@Produces(MediaType.TEXT_HTML)
public class EditorRoutes {
    private final Editor editor;
    private final Function<ObjectNode, TemplateInstance> preview;

    /** The preview may throw what {@link Editor#read} turns into a fault. */
    public EditorRoutes(Editor editor, Function<ObjectNode, TemplateInstance> preview) {
        this.editor = editor;
        this.preview = preview;
    }

    @GET
    @Path("choices")
    public TemplateInstance choices(@RestQuery @DefaultValue("") String list, @RestQuery @Nullable String q) {
        return editor.picker(list, q).page();
    }

    @GET
    @Path("row")
    public TemplateInstance row(@RestQuery @DefaultValue("") String list, @RestQuery @DefaultValue("") String word) {
        return editor.blankRow(list, word);
    }

    @POST
    @Path("preview")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response preview(MultivaluedMap<String, String> fields) {
        return editor.read(
                fields, false, tree -> Response.ok(preview.apply(tree)).build());
    }
}
