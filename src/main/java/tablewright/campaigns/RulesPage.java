package tablewright.campaigns;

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
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Set;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.RulesPreview;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;

/** The rules that a campaign plays by. Players read them; the DM drafts changes and saves them together. */
@Path("/campaigns/{id}/rules")
@Produces(MediaType.TEXT_HTML)
public class RulesPage {
    @Inject
    RulesPreview preview;

    @Inject
    CampaignBook campaigns;

    @Inject
    Viewer viewer;

    @CheckedTemplate(basePath = "campaigns")
    static class Templates {
        static native TemplateInstance rules(Membership membership, RulesView rules);

        static native TemplateInstance rulesForm(Membership membership, RulesView rules);

        static native TemplateInstance rulesReview(
                Membership membership, RulesView rules, List<RulesPreview.Affected> characters);
    }

    @GET
    public TemplateInstance page(@RestPath long id) {
        var membership = campaigns.memberOf(viewer, id);
        return Templates.rules(membership, saved(membership, campaigns.read(membership)));
    }

    /** The form with a preset filled in, or with a verdict on what has been picked. Nothing is saved. */
    @GET
    @Path("draft")
    public TemplateInstance draft(
            @RestPath long id, @RestQuery long version, @RestQuery @Nullable String preset, UriInfo request) {
        var dm = campaigns.dmOf(viewer, id);
        var choices = preset == null
                ? picked(request.getQueryParameters(), dm)
                : RuleBook.preset(preset).choices().withSettings(dm.rules().settings());
        return Templates.rulesForm(dm, new RulesView(choices, dm.rules(), version, List.of()));
    }

    /** Where the change would touch characters, it first answers with their numbers before and after. */
    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public TemplateInstance save(@RestPath long id, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, id);
        int version = Fields.wholeNumber("Version", form.getFirst("version"), 0, Integer.MAX_VALUE);
        var draft = new RulesView(picked(form, dm), dm.rules(), version, List.of());
        if (!form.containsKey("reviewed") && !draft.isSaved() && draft.clashes().isEmpty()) {
            var affected = preview.of(id, draft.choices());
            if (!affected.isEmpty()) return Templates.rulesReview(dm, draft, affected);
        }
        return Templates.rulesForm(dm, saved(dm, campaigns.changeRules(dm, draft.choices(), version)));
    }

    private static RuleChoices picked(MultivaluedMap<String, String> fields, Membership dm) {
        var choices = dm.rules();
        for (var topic : RuleBook.topics()) {
            var option = fields.getFirst(topic.key());
            if (option != null) choices = choices.with(topic, option);
        }
        return new RuleChoices(
                choices.options(), Set.copyOf(fields.getOrDefault("add-on", List.of())), choices.settings());
    }

    private RulesView saved(Membership membership, Campaign campaign) {
        var rules = StoredRules.read(campaign.rules);
        var affected = membership.isDm() ? preview.of(campaign.id, rules) : List.<RulesPreview.Affected>of();
        return new RulesView(
                rules,
                rules,
                campaign.rulesVersion,
                affected.stream().filter(it -> !it.owed().isEmpty()).toList());
    }
}
