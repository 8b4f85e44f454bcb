package tablewright.equipment;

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
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.MagicGear;
import tablewright.equipment.api.SpellNames;
import tablewright.platform.api.BuiltInYaml;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;
import tablewright.platform.api.form.Editor;
import tablewright.platform.api.form.EditorRoutes;
import tablewright.platform.api.form.EditorView;
import tablewright.platform.api.form.Layout;
import tablewright.platform.api.form.RecordForm;
import tablewright.rules.items.ItemSpell;
import tablewright.rules.items.Powers;

/** The DM's form for what a magic item does. */
@Path("/campaigns/{id}/items/{key}/powers")
@Produces(MediaType.TEXT_HTML)
public class PowersEditorPage {
    private static final RecordForm FORM =
            new RecordForm(Powers.class, BuiltInYaml.read("equipment/powers-labels"), Map.of());
    private static final List<Layout> LAYOUT = List.of(
            new Layout("Bonus and attunement", "bonus attunement attunedBy"),
            new Layout("Charges", "charges regains usedUp"),
            new Layout("What it does", "gives casts features onAttack"));

    @Inject
    Campaigns campaigns;

    @Inject
    Shelves shelves;

    @Inject
    ItemEdits edits;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @Inject
    SpellNames spells;

    @CheckedTemplate(basePath = "equipment")
    static class Templates {
        static native TemplateInstance powers(
                Membership membership, EditorView editor, List<String> lines, List<String> unknownSpells);

        static native TemplateInstance powersPreview(List<String> lines, List<String> unknownSpells);
    }

    @GET
    public TemplateInstance page(@RestPath long id, @RestPath String key) {
        var dm = campaigns.dmOf(viewer, id);
        var entry = shelves.of(dm).entryFor(dm, key);
        var item = entry.item();
        var magic = item.magic();
        if (magic == null) throw Refusal.badInput(item.name() + " is not magic. Edit it and give it a rarity first.");
        var base = editor(dm, item.key()).base();
        var sections = Layout.arrange(FORM.draw(Notation.tree(magic.powers())), LAYOUT, "More");
        return Templates.powers(
                dm,
                new EditorView(
                        "Powers of " + item.name(),
                        base,
                        pageOf(dm, item.key()) + "/powers",
                        "",
                        pageOf(dm, item.key()),
                        entry.version(),
                        new EditorView.Form(sections, Map.of())),
                MagicGear.powersOf(item),
                unknownSpells(id, magic.powers()));
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response save(@RestPath long id, @RestPath String key, MultivaluedMap<String, String> fields) {
        var dm = campaigns.dmOf(viewer, id);
        int version = Fields.wholeNumber("The version", fields.getFirst("version"), 0, Integer.MAX_VALUE);
        return editor(dm, key).read(fields, true, tree -> {
            var changed = Map.of(Field.POWERS.key(), PowersFormat.write(Notation.read(tree, Powers.class)));
            return visit.redirect(pageOf(
                    dm, edits.keyOf(dm, commands.once(() -> edits.change(dm, key, version, changed)))));
        });
    }

    @Path("editor")
    public EditorRoutes routes(@RestPath long id, @RestPath String key) {
        return new EditorRoutes(() -> editor(campaigns.dmOf(viewer, id), key), tree -> {
            var item = shelves.of(campaigns.dmOf(viewer, id)).get(key);
            var powers = Notation.read(tree, Powers.class);
            return Templates.powersPreview(MagicGear.inWords(powers, item), unknownSpells(id, powers));
        });
    }

    private List<String> unknownSpells(long campaignId, Powers powers) {
        return powers.casts().stream()
                .map(ItemSpell::spell)
                .filter(name -> !spells.isKnown(campaignId, name))
                .toList();
    }

    private static Editor editor(Membership dm, String key) {
        return new Editor(FORM, pageOf(dm, key) + "/powers/editor");
    }

    private static String pageOf(Membership dm, String key) {
        return "/campaigns/" + dm.campaignId() + "/items/" + key;
    }
}
