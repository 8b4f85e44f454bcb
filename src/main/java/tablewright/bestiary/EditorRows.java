package tablewright.bestiary;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Comparator;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.bestiary.api.Bestiary;
import tablewright.bestiary.form.Control;
import tablewright.bestiary.form.Label;
import tablewright.bestiary.form.RecordForm;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.rules.RuleBook;
import tablewright.rules.content.feature.Use;

/** What the editor adds to its lists: blank rows, words of the vocabulary, and other creatures' features. */
@Path("/campaigns/{id}/creatures/editor")
@Produces(MediaType.TEXT_HTML)
public class EditorRows {
    @Inject
    Campaigns campaigns;

    @Inject
    CreatureForms forms;

    @Inject
    Bestiary bestiary;

    @Inject
    Viewer viewer;

    @CheckedTemplate(basePath = "bestiary")
    static class Templates {
        static native TemplateInstance added(Membership membership, List<Control> rows);

        static native TemplateInstance picker(Membership membership, Picker picker);
    }

    /** What can be added to a list. One of features also offers a blank one, and a rider for each of the attacks. */
    public record Picker(
            String list,
            Label label,
            String query,
            List<RecordForm.Offer> words,
            boolean ofFeatures,
            List<String> attacks,
            List<Samples.Sample> samples) {}

    @GET
    @Path("choices")
    public TemplateInstance choices(
            @RestPath long id,
            @RestQuery @DefaultValue("") String list,
            @RestQuery @Nullable String q,
            @RestQuery List<String> attack) {
        var dm = campaigns.dmOf(viewer, id);
        var query = Fields.optionalText("The search", q, CreatureQuery.MAX_LENGTH);
        var typed = CreatureQuery.wordsOf(query);
        var words = forms.form().wordsOf(list).stream()
                .filter(it -> Samples.unmatched(
                                typed, it.label().text() + " " + it.label().hint())
                        .isEmpty())
                .sorted(Comparator.comparingInt(
                        it -> Samples.unmatched(typed, it.label().text()).size()))
                .toList();
        boolean ofFeatures = list.endsWith(CreatureForms.FEATURES);
        var samples = ofFeatures
                ? Samples.matching(query, bestiary.search(id, "", Integer.MAX_VALUE), RuleBook.assemble(dm.rules()))
                : List.<Samples.Sample>of();
        return Templates.picker(
                dm, new Picker(list, forms.form().labelOf(list), query, words, ofFeatures, attack, samples));
    }

    @GET
    @Path("row")
    public TemplateInstance row(
            @RestPath long id, @RestQuery @DefaultValue("") String list, @RestQuery @DefaultValue("") String word) {
        var dm = campaigns.dmOf(viewer, id);
        return Templates.added(dm, List.of(forms.form().blankRow(list, word)));
    }

    @GET
    @Path("rider")
    public TemplateInstance rider(
            @RestPath long id, @RestQuery @DefaultValue("") String list, @RestQuery @DefaultValue("") String attack) {
        var dm = campaigns.dmOf(viewer, id);
        var rider = JsonNodeFactory.instance.objectNode().put("name", attack).put("use", Use.ATTACK.key());
        return Templates.added(dm, List.of(forms.form().row(ofFeatures(list), rider)));
    }

    @GET
    @Path("sample")
    public TemplateInstance sample(
            @RestPath long id,
            @RestQuery @DefaultValue("") String list,
            @RestQuery @DefaultValue("") String from,
            @RestQuery @DefaultValue("") String name) {
        var dm = campaigns.dmOf(viewer, id);
        var parts = bestiary.find(id, from)
                .map(creature -> Samples.byHeading(creature).get(name))
                .orElseThrow(() -> Refusal.notFound("That creature no longer has “" + name + "”."));
        return Templates.added(
                dm,
                parts.stream()
                        .map(part -> forms.form().row(ofFeatures(list), Notation.tree(part)))
                        .toList());
    }

    private static String ofFeatures(String list) {
        if (!list.endsWith(CreatureForms.FEATURES)) throw Refusal.badInput("That list does not hold features.");
        return list;
    }
}
