package tablewright.characters.building.homebrew;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.characters.building.Libraries;
import tablewright.platform.api.BuiltInYaml;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;
import tablewright.platform.api.form.Editor;
import tablewright.platform.api.form.EditorView;
import tablewright.platform.api.form.Layout;
import tablewright.platform.api.form.Option;
import tablewright.platform.api.form.RecordForm;
import tablewright.rules.build.Lore;
import tablewright.rules.build.Probation;
import tablewright.rules.build.Proficiency;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.build.content.Grant;
import tablewright.rules.build.content.Talent;

/** The DM's list of homebrew, and its editor. */
@Path("/campaigns/{id}/homebrew")
@Produces(MediaType.TEXT_HTML)
public class HomebrewPages {
    private static final JsonNode LABELS = BuiltInYaml.read("characters/homebrew-labels");
    private static final JsonNode STARTS = BuiltInYaml.read("characters/homebrew-starts");
    private static final List<Layout> LAYOUT = List.of(
            new Layout("What it is", "name kind of text"),
            new Layout("What it gives", "gives features"),
            new Layout("Its features", "parts"));

    @Inject
    Campaigns campaigns;

    @Inject
    Homebrew homebrew;

    @Inject
    Brewery brewery;

    @Inject
    Libraries libraries;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "building/homebrew")
    static class Templates {
        static native TemplateInstance list(Membership membership, List<Homebrew.Stored> entries);

        static native TemplateInstance editor(Membership membership, EditorView editor, @Nullable BrewView view);

        static native TemplateInstance preview(BrewView view);
    }

    @GET
    public TemplateInstance list(@RestPath long id) {
        return Templates.list(campaigns.dmOf(viewer, id), homebrew.all(id));
    }

    @GET
    @Path("new")
    public TemplateInstance blank(@RestPath long id, @RestQuery @Nullable String kind) {
        var dm = campaigns.dmOf(viewer, id);
        var wanted = Fields.choice(Talent.Kind.class, "kind", kind).orElse(Talent.Kind.FEAT);
        var start = STARTS.get(wanted.key()).<ObjectNode>deepCopy().put("kind", wanted.key());
        return Templates.editor(dm, view(dm, "New " + wanted.key(), "/new", null, start), null);
    }

    @POST
    @Path("new")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response create(@RestPath long id, MultivaluedMap<String, String> fields) {
        var dm = campaigns.dmOf(viewer, id);
        return editor(dm).read(fields, true, tree -> {
            commands.once(() -> brewery.add(dm, Notation.read(tree, Brew.class)));
            return visit.redirect(home(id));
        });
    }

    @GET
    @Path("{key}/edit")
    public TemplateInstance edit(@RestPath long id, @RestPath String key) {
        var dm = campaigns.dmOf(viewer, id);
        var stored = homebrew.get(id, key);
        var view = view(
                dm,
                "Edit " + stored.brew().name(),
                "/" + key + "/edit",
                stored.version(),
                Notation.tree(stored.brew()));
        return Templates.editor(dm, view, new BrewView(stored.brew(), new Probation(libraries.of(dm)).of(key)));
    }

    @POST
    @Path("{key}/edit")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response replace(@RestPath long id, @RestPath String key, MultivaluedMap<String, String> fields) {
        var dm = campaigns.dmOf(viewer, id);
        int version = Fields.wholeNumber("The version", fields.getFirst("version"), 0, Integer.MAX_VALUE);
        return editor(dm).read(fields, true, tree -> {
            brewery.replace(dm, key, version, Notation.read(tree, Brew.class));
            return visit.redirect(home(id));
        });
    }

    @POST
    @Path("{key}/delete")
    public Response delete(@RestPath long id, @RestPath String key) {
        brewery.delete(campaigns.dmOf(viewer, id), key);
        return visit.redirect(home(id));
    }

    @POST
    @Path("editor/preview")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response preview(@RestPath long id, MultivaluedMap<String, String> fields) {
        var dm = campaigns.dmOf(viewer, id);
        return editor(dm).read(fields, false, tree -> {
            var brew = Notation.read(tree.has("name") ? tree : tree.put("name", "Unnamed"), Brew.class);
            return Response.ok(Templates.preview(new BrewView(brew, brewery.tryOut(dm, brew))))
                    .build();
        });
    }

    @GET
    @Path("editor/choices")
    public TemplateInstance choices(
            @RestPath long id, @RestQuery @DefaultValue("") String list, @RestQuery @Nullable String q) {
        return editor(campaigns.dmOf(viewer, id)).picker(list, q).page();
    }

    @GET
    @Path("editor/row")
    public TemplateInstance row(
            @RestPath long id, @RestQuery @DefaultValue("") String list, @RestQuery @DefaultValue("") String word) {
        return editor(campaigns.dmOf(viewer, id)).blankRow(list, word);
    }

    private EditorView view(Membership dm, String title, String action, @Nullable Long version, JsonNode entry) {
        var editor = editor(dm);
        String home = home(dm.campaignId());
        var sections = Layout.arrange(editor.form().draw(entry), LAYOUT, "Who can take it");
        return new EditorView(
                title,
                editor.base(),
                home + action,
                home + "/new",
                home,
                version,
                new EditorView.Form(sections, Map.of()));
    }

    private Editor editor(Membership dm) {
        var library = libraries.of(dm);
        var offersOptions = library.all(Talent.Kind.FEATURE).stream()
                .filter(it -> it.given(Grant.Choose.class)
                        .filter(choice -> choice.kind() == ChoiceKind.OPTION)
                        .isPresent());
        var parents = Stream.of(
                        library.all(Talent.Kind.CLASS).stream(), library.all(Talent.Kind.RACE).stream(), offersOptions)
                .flatMap(it -> it);
        var catalogs = Map.of(
                "parent", parents.map(it -> new Option(it.key(), it.name())).toList(),
                "language", options(Lore.LANGUAGES),
                "tool", options(Lore.TOOLS),
                "weapon",
                        options(Stream.concat(Stream.of("simple", "martial"), Lore.WEAPONS.stream())
                                .toList()),
                "armor", options(List.of("light", "medium", "heavy", "shields")));
        return new Editor(new RecordForm(Brew.class, LABELS, catalogs), home(dm.campaignId()) + "/editor");
    }

    private static List<Option> options(List<String> keys) {
        return keys.stream().map(it -> new Option(it, Proficiency.words(it))).toList();
    }

    private static String home(long campaignId) {
        return "/campaigns/" + campaignId + "/homebrew";
    }
}
