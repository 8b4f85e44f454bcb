package tablewright.platform.api.form;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/**
 * What an open editor asks for. A resource returns it from a locator at the editor's base. A locator runs before
 * the caller is known, so the role is checked by the supplier of the editor.
 */
@Produces(MediaType.TEXT_HTML)
public class EditorRoutes {
    private final Supplier<Editor> editor;
    private final Function<ObjectNode, TemplateInstance> preview;

    /** The preview may throw what {@link Editor#read} turns into a fault. */
    public EditorRoutes(Supplier<Editor> editor, Function<ObjectNode, TemplateInstance> preview) {
        this.editor = editor;
        this.preview = preview;
    }

    @GET
    @Path("choices")
    public TemplateInstance choices(@RestQuery @DefaultValue("") String list, @RestQuery @Nullable String q) {
        return editor.get().picker(list, q).page();
    }

    @GET
    @Path("row")
    public TemplateInstance row(@RestQuery @DefaultValue("") String list, @RestQuery @DefaultValue("") String word) {
        return editor.get().blankRow(list, word);
    }

    @POST
    @Path("preview")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response preview(MultivaluedMap<String, String> fields) {
        return editor.get()
                .read(fields, false, tree -> Response.ok(preview.apply(tree)).build());
    }
}
