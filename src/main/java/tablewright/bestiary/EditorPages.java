package tablewright.bestiary;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;
import tablewright.platform.api.form.EditorView;
import tablewright.rules.content.spell.Spell;
import tablewright.spells.api.Spells;

/** Writing, copying, editing and deleting a campaign's own creatures. The form is never drawn again once it is open. */
@Path("/campaigns/{id}/creatures")
@Produces(MediaType.TEXT_HTML)
public class EditorPages {
    private static final String UNNAMED = "Unnamed creature";

    @Inject
    Campaigns campaigns;

    @Inject
    CreatureForms forms;

    @Inject
    Drafts drafts;

    @Inject
    OwnCreatures own;

    @Inject
    BuiltInCreatures builtIn;

    @Inject
    Spells spells;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "bestiary")
    static class Templates {
        static native TemplateInstance editor(
                Membership membership, EditorView editor, CreatureSheet view, List<String> types, List<Spell> spells);

        static native TemplateInstance preview(Membership membership, CreatureSheet view);
    }

    @GET
    @Path("new")
    public TemplateInstance blank(@RestPath long id, @RestQuery @Nullable String copy) {
        var dm = campaigns.dmOf(viewer, id);
        if (copy == null)
            return editor(dm, "New creature", "/creatures/new", "/creatures", null, CreatureForms.blank());
        var entry = drafts.copyOf(id, copy);
        var name = entry.path("name").asText();
        var marked = name + " (copy)";
        entry.put("name", marked.length() > Figures.LONGEST_NAME ? name : marked);
        return editor(
                dm, "Copy of " + name, "/creatures/new", "/creatures/" + OwnCreatures.cleanKey(copy), null, entry);
    }

    @POST
    @Path("new")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response create(@RestPath long id, MultivaluedMap<String, String> fields) {
        var dm = campaigns.dmOf(viewer, id);
        return read(dm, fields, true, entry -> show(id, own.keyOf(commands.once(() -> own.create(id, entry)))));
    }

    @GET
    @Path("{key}/edit")
    public TemplateInstance edit(@RestPath long id, @RestPath String key) {
        var dm = campaigns.dmOf(viewer, id);
        var stored = own.editable(id, key);
        var path = "/creatures/" + stored.key();
        var entry = stored.entry();
        return editor(dm, "Edit " + entry.name(), path + "/edit", path, stored.version(), CreatureFormat.tree(entry));
    }

    @POST
    @Path("{key}/edit")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response replace(@RestPath long id, @RestPath String key, MultivaluedMap<String, String> fields) {
        var dm = campaigns.dmOf(viewer, id);
        int version = Fields.wholeNumber("The version", fields.getFirst("version"), 0, Integer.MAX_VALUE);
        return read(dm, fields, true, entry -> show(id, own.replace(id, key, version, entry)));
    }

    @POST
    @Path("{key}/delete")
    public Response delete(@RestPath long id, @RestPath String key) {
        campaigns.dmOf(viewer, id);
        own.delete(id, key);
        return visit.redirect("/campaigns/" + id + "/creatures");
    }

    @POST
    @Path("editor/preview")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response preview(@RestPath long id, MultivaluedMap<String, String> fields) {
        var dm = campaigns.dmOf(viewer, id);
        return read(
                dm,
                fields,
                false,
                entry -> Response.ok(Templates.preview(dm, sheet(dm, entry))).build());
    }

    private Response read(
            Membership dm, Map<String, List<String>> fields, boolean saving, Function<CreatureEntry, Response> then) {
        return forms.editor(dm).read(fields, saving, tree -> {
            var typed = CreatureForms.withPicks(tree, fields);
            return then.apply(drafts.read(dm, saving ? typed : named(typed)));
        });
    }

    private TemplateInstance editor(
            Membership dm, String title, String action, String back, @Nullable Long version, ObjectNode entry) {
        var pages = "/campaigns/" + dm.campaignId();
        var view = new EditorView(
                title,
                forms.editor(dm).base(),
                pages + action,
                pages + "/creatures/new",
                pages + back,
                version,
                forms.draw(entry, Rulesets.of(dm.rules())));
        return Templates.editor(
                dm,
                view,
                sheet(dm, CreatureFormat.read(named(entry))),
                builtIn.index().types(),
                spells.of(dm.campaignId()).all());
    }

    private CreatureSheet sheet(Membership dm, CreatureEntry entry) {
        return CreatureSheet.of(drafts.creature(dm.campaignId(), entry), Rulesets.of(dm.rules()), true);
    }

    private static JsonNode named(ObjectNode entry) {
        return entry.has("name") ? entry : entry.deepCopy().put("name", UNNAMED);
    }

    private Response show(long id, String key) {
        return visit.redirect("/campaigns/" + id + "/creatures/" + key);
    }
}
