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
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.bestiary.api.Bestiary;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.equipment.api.Catalog;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.form.Editor;
import tablewright.platform.api.form.Picker;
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
    CampaignIndexes indexes;

    @Inject
    Catalog catalog;

    @Inject
    Viewer viewer;

    @CheckedTemplate(basePath = "bestiary")
    static class Templates {
        static native TemplateInstance features(Picker picker, List<String> attacks, List<Samples.Sample> samples);
    }

    @GET
    @Path("choices")
    public TemplateInstance choices(
            @RestPath long id,
            @RestQuery @DefaultValue("") String list,
            @RestQuery @Nullable String q,
            @RestQuery List<String> attack) {
        var dm = campaigns.dmOf(viewer, id);
        var picker = editor(dm).picker(list, q);
        if (!list.endsWith(CreatureForms.FEATURES)) return picker.page();
        var samples =
                indexes.of(id).samples().matching(picker.query(), catalog.of(dm).editedGear(), Rulesets.of(dm.rules()));
        return Templates.features(picker, attack, samples);
    }

    @GET
    @Path("row")
    public TemplateInstance row(
            @RestPath long id, @RestQuery @DefaultValue("") String list, @RestQuery @DefaultValue("") String word) {
        var dm = campaigns.dmOf(viewer, id);
        return editor(dm).blankRow(list, word);
    }

    @GET
    @Path("rider")
    public TemplateInstance rider(
            @RestPath long id, @RestQuery @DefaultValue("") String list, @RestQuery @DefaultValue("") String attack) {
        var dm = campaigns.dmOf(viewer, id);
        var rider = JsonNodeFactory.instance.objectNode().put("name", attack).put("use", Use.ATTACK.key());
        return editor(dm).rows(ofFeatures(list), List.of(rider));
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
        return editor(dm)
                .rows(ofFeatures(list), parts.stream().map(Notation::tree).toList());
    }

    private Editor editor(Membership dm) {
        return forms.editor(dm);
    }

    private static String ofFeatures(String list) {
        if (!list.endsWith(CreatureForms.FEATURES)) throw Refusal.badInput("That list does not hold features.");
        return list;
    }
}
