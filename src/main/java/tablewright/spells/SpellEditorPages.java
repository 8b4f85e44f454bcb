package tablewright.spells;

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
import java.util.function.Supplier;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.platform.api.BuiltInYaml;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;
import tablewright.platform.api.form.Editor;
import tablewright.platform.api.form.EditorRoutes;
import tablewright.platform.api.form.EditorView;
import tablewright.platform.api.form.Layout;
import tablewright.platform.api.form.RecordForm;
import tablewright.rules.content.spell.Spell;
import tablewright.spells.api.SpellCard;
import tablewright.spells.api.Spells;

/** Writing, copying, editing and deleting a campaign's own spells. */
@Path("/campaigns/{id}/spells")
@Produces(MediaType.TEXT_HTML)
public class SpellEditorPages {
    private static final RecordForm FORM = new RecordForm(
            Spell.class, BuiltInYaml.read("spells/labels"), Map.of("class", new SpellSearch().classes()));

    private static final List<Layout> LAYOUT = List.of(
            new Layout("Spell", "name level school classes description higherLevels"),
            new Layout("Casting", "time cue range duration concentration ritual components material"),
            new Layout("What it does", "affects requires outcomes addsModifier scaling"));

    @Inject
    Campaigns campaigns;

    @Inject
    Spells spells;

    @Inject
    OwnSpells own;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "spells")
    static class Templates {
        static native TemplateInstance editor(Membership membership, EditorView editor, SpellCard card);

        static native TemplateInstance preview(SpellCard card);
    }

    @GET
    @Path("new")
    public TemplateInstance blank(@RestPath long id, @RestQuery @Nullable String copy) {
        var dm = campaigns.dmOf(viewer, id);
        if (copy == null) return page(dm, "New spell", "/new", "", null, SpellFormat.blank());
        var original = card(dm, spells.of(id).get(copy)).spell();
        return page(dm, "Copy of " + original.name(), "/new", "/" + original.key(), null, SpellFormat.copy(original));
    }

    @POST
    @Path("new")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response create(@RestPath long id, MultivaluedMap<String, String> fields) {
        var dm = campaigns.dmOf(viewer, id);
        return editor(dm).read(fields, true, tree -> {
            var spell = SpellFormat.typed(tree);
            return visit.redirect(pages(dm) + "/" + own.keyOf(id, commands.once(() -> own.create(id, spell))));
        });
    }

    @GET
    @Path("{key}/edit")
    public TemplateInstance edit(@RestPath long id, @RestPath String key) {
        var dm = campaigns.dmOf(viewer, id);
        var stored = own.editable(id, key);
        var spell = stored.spell();
        var path = "/" + spell.key();
        return page(dm, "Edit " + spell.name(), path + "/edit", path, stored.version(), SpellFormat.entry(spell));
    }

    @POST
    @Path("{key}/edit")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response replace(@RestPath long id, @RestPath String key, MultivaluedMap<String, String> fields) {
        var dm = campaigns.dmOf(viewer, id);
        int version = Fields.wholeNumber("The version", fields.getFirst("version"), 0, Integer.MAX_VALUE);
        return editor(dm)
                .read(
                        fields,
                        true,
                        tree -> visit.redirect(
                                pages(dm) + "/" + own.replace(id, key, version, SpellFormat.typed(tree))));
    }

    @POST
    @Path("{key}/delete")
    public Response delete(@RestPath long id, @RestPath String key) {
        var dm = campaigns.dmOf(viewer, id);
        own.delete(id, key);
        return visit.redirect(pages(dm));
    }

    @Path("editor")
    public EditorRoutes routes(@RestPath long id) {
        Supplier<Membership> dm = () -> campaigns.dmOf(viewer, id);
        return new EditorRoutes(() -> editor(dm.get()), tree -> Templates.preview(draft(dm.get(), tree)));
    }

    private static TemplateInstance page(
            Membership dm, String title, String action, String back, @Nullable Long version, ObjectNode entry) {
        var controls = FORM.draw(entry);
        controls.keySet().removeAll(SpellFormat.NOT_WRITTEN);
        var form = new EditorView.Form(Layout.arrange(controls, LAYOUT, "More"), Map.of());
        var pages = pages(dm);
        var view =
                new EditorView(title, editor(dm).base(), pages + action, pages + "/new", pages + back, version, form);
        return Templates.editor(dm, view, draft(dm, entry));
    }

    private static SpellCard draft(Membership dm, ObjectNode entry) {
        return card(
                dm,
                SpellFormat.typed(entry.has("name") ? entry : entry.deepCopy().put("name", "Unnamed spell")));
    }

    private static SpellCard card(Membership dm, Spell spell) {
        return SpellCard.of(spell, Rulesets.of(dm.rules()).sheetRules());
    }

    private static Editor editor(Membership dm) {
        return new Editor(FORM, pages(dm) + "/editor");
    }

    private static String pages(Membership dm) {
        return "/campaigns/" + dm.campaignId() + "/spells";
    }
}
