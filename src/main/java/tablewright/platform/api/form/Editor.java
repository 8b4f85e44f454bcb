package tablewright.platform.api.form;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Notation;
import tablewright.rules.dice.BadInput;

/** The answers to an open editor's requests, which a module's routes under {@code base} give once they know who asks. */
public record Editor(RecordForm form, String base) {
    private static final int UNPROCESSABLE = 422;
    private static final int LONGEST_SEARCH = 200;
    private static final int DEEPEST = 40;

    @CheckedTemplate(basePath = "platform/form")
    static class Templates {
        static native TemplateInstance added(String base, List<Control> rows);

        static native TemplateInstance picker(Picker picker);

        static native TemplateInstance fault(Fault fault, boolean reveal);
    }

    /** For {@code GET base/choices?list&q}. */
    public Picker picker(String list, @Nullable String typed) {
        var query = Fields.optionalText("The search", typed, LONGEST_SEARCH);
        return new Picker(base, list, form.labelOf(list), query, form.wordsOf(list, query));
    }

    /** For {@code GET base/row?list&word}. */
    public TemplateInstance blankRow(String list, String word) {
        return Templates.added(base, List.of(form.blankRow(list, word)));
    }

    public TemplateInstance rows(String list, List<JsonNode> values) {
        return Templates.added(
                base, values.stream().map(it -> form.row(list, it)).toList());
    }

    /**
     * For a save, and for {@code POST base/preview}. If {@code then} throws {@link Notation.Unreadable} or {@link
     * BadInput}, the page points at the fault and keeps the form and the last preview as they are.
     */
    public Response read(Map<String, List<String>> fields, boolean saving, Function<ObjectNode, Response> then) {
        var posted = form.posted(fields);
        Fault fault;
        try {
            var tree = posted.tree();
            checkDepth(tree);
            return then.apply(tree);
        } catch (Notation.Unreadable unreadable) {
            fault = posted.faultOf(unreadable);
        } catch (BadInput misfit) {
            fault = posted.faultOf(misfit);
        }
        return Response.status(saving ? UNPROCESSABLE : Response.Status.OK.getStatusCode())
                .header("HX-Reswap", "none")
                .entity(Templates.fault(fault, saving))
                .build();
    }

    /** For records that arrive as JSON too. */
    public static void checkDepth(JsonNode tree) {
        if (depth(tree) > DEEPEST) throw new BadInput("Its outcomes are nested too deeply.");
    }

    private static int depth(JsonNode node) {
        int deepest = 0;
        for (var child : node) {
            deepest = Math.max(deepest, depth(child));
        }
        return deepest + 1;
    }
}
