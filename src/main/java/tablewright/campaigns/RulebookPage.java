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
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.RulesPreview;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;

/** The rules in force, for everyone in the campaign. The DM sets each ruling and table where it is explained. */
@Path("/campaigns/{id}/rulebook")
@Produces(MediaType.TEXT_HTML)
public class RulebookPage {
    private static final int LONGEST_QUERY = 200;

    @Inject
    CampaignBook campaigns;

    @Inject
    RuleTexts texts;

    @Inject
    RulesPreview preview;

    @Inject
    Viewer viewer;

    @CheckedTemplate(basePath = "campaigns")
    static class Templates {
        static native TemplateInstance rulebook(Membership membership, RulebookView book);

        static native TemplateInstance ruleSettings(Membership membership, RulebookView.Article article, boolean saved);

        static native TemplateInstance ruleEffect(boolean changed, List<RulesPreview.Affected> characters);
    }

    @GET
    public TemplateInstance page(
            @RestPath long id,
            @RestQuery @Nullable String q,
            @RestQuery @Nullable String rule,
            @RestQuery @Nullable String show) {
        var membership = campaigns.memberOf(viewer, id);
        var choices = membership.rules();
        String query = Fields.optionalText("The search", q, LONGEST_QUERY);
        var entries =
                texts.inForce(choices).stream().filter(it -> it.matches(query)).toList();
        var sought = rule == null ? null : texts.behind(rule, choices).orElse(null);
        var scope = Fields.choice(RulebookView.Scope.class, "part of the rulebook", show)
                .orElse(RulebookView.Scope.EVERYTHING);
        return Templates.rulebook(membership, new RulebookView(choices, query, scope, entries, sought));
    }

    /** With {@code preview}, it says what that would do to the characters, and saves nothing. */
    @POST
    @Path("{entryKey}")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public TemplateInstance save(@RestPath long id, @RestPath String entryKey, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, id);
        var entry = texts.all().stream()
                .filter(it -> it.key().equals(entryKey))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("There is no such rule."));
        var typed = new HashMap<String, String>();
        Stream.concat(
                        entry.rulings().stream().map(Ruling::key),
                        entry.tables().stream()
                                .flatMap(table -> table.cells().stream())
                                .map(RuleTable.Cell::key))
                .filter(form::containsKey)
                .forEach(key -> typed.put(key, form.containsKey("reset") ? "" : form.getFirst(key)));
        if (form.containsKey("preview")) {
            var proposed = TypedSettings.apply(typed, entry.tables(), dm.rules());
            var affected =
                    preview.of(id, proposed).stream().filter(it -> !it.changes().isEmpty());
            return Templates.ruleEffect(!proposed.equals(dm.rules()), affected.toList());
        }
        var choices = campaigns.amendRules(dm, current -> TypedSettings.apply(typed, entry.tables(), current));
        return Templates.ruleSettings(dm, new RulebookView.Article(entry, choices, false), true);
    }
}
