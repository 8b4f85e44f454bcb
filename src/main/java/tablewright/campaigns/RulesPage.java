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
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;

/** The rules that a campaign plays by. Players read them; the DM drafts changes and saves them together. */
@Path("/campaigns/{id}/rules")
@Produces(MediaType.TEXT_HTML)
public class RulesPage {
    @Inject
    CampaignBook campaigns;

    @Inject
    Viewer viewer;

    @CheckedTemplate(basePath = "campaigns")
    static class Templates {
        static native TemplateInstance rules(Membership membership, RulesView rules);

        static native TemplateInstance rulesForm(Membership membership, RulesView rules);
    }

    @GET
    public TemplateInstance page(@RestPath long id) {
        var membership = campaigns.memberOf(viewer, id);
        return Templates.rules(membership, saved(campaigns.read(membership)));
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
        return Templates.rulesForm(dm, new RulesView(choices, dm.rules(), version));
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public TemplateInstance save(@RestPath long id, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, id);
        int version = Fields.wholeNumber("Version", form.getFirst("version"), 0, Integer.MAX_VALUE);
        return Templates.rulesForm(dm, saved(campaigns.changeRules(dm, picked(form, dm), version)));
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

    private static RulesView saved(Campaign campaign) {
        var rules = StoredRules.read(campaign.rules);
        return new RulesView(rules, rules, campaign.rulesVersion);
    }
}
