package tablewright.campaigns;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.RulesPreview;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Settings;

/** A campaign's rule choices and rulebook, for scripts and bots. */
@Path("/api/campaigns/{id}/rules")
@Produces(MediaType.APPLICATION_JSON)
public class RulesApi {
    @Inject
    RulesPreview preview;

    @Inject
    CampaignBook campaigns;

    @Inject
    RuleTexts texts;

    @Inject
    Viewer viewer;

    /** What is left out stays as it is. A preset is applied first, and keeps the settings. */
    public record RulesChange(
            @Nullable String preset,
            @Nullable Map<String, @Nullable String> options,
            @Nullable Map<String, @Nullable Boolean> addOns,
            @Nullable Map<String, @Nullable String> settings) {}

    /** Every topic, add-on, ruling and table cell, with its value in this campaign. */
    public record RulesJson(Map<String, String> options, Map<String, Boolean> addOns, Map<String, String> settings) {}

    public record RulebookEntryJson(
            String key,
            String chapter,
            String title,
            String houseRule,
            String markdown,
            String decided,
            List<String> rules) {}

    @GET
    @Operation(summary = "The campaign's options, add-ons, rulings and tables")
    public RulesJson read(@RestPath long id) {
        return json(campaigns.memberOf(viewer, id).rules());
    }

    @PATCH
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Change some of the campaign's rules, all together or not at all")
    public RulesJson change(@RestPath long id, RulesChange change) {
        return json(campaigns.amendRules(campaigns.dmOf(viewer, id), current -> changed(current, change)));
    }

    @POST
    @Path("preview")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Each character's numbers before and after a change, and the choices that it would owe")
    public List<RulesPreview.Affected> preview(@RestPath long id, RulesChange change) {
        return preview.of(id, changed(campaigns.dmOf(viewer, id).rules(), change));
    }

    @GET
    @Path("book")
    @Operation(summary = "The rules in force, in words")
    public List<RulebookEntryJson> book(@RestPath long id) {
        return texts.inForce(campaigns.memberOf(viewer, id).rules()).stream()
                .map(it -> new RulebookEntryJson(
                        it.key(),
                        it.source().chapter(),
                        it.source().title(),
                        it.houseRule(),
                        it.source().text(),
                        it.source().decided().strip(),
                        it.source().rules()))
                .toList();
    }

    private RuleChoices changed(RuleChoices current, RulesChange change) {
        var choices = change.preset() == null
                ? current
                : RuleBook.preset(change.preset()).choices().withSettings(current.settings());
        if (change.options() != null) {
            for (var option : change.options().entrySet()) {
                String key = Fields.text("The option", option.getValue(), 40).toLowerCase(Locale.ROOT);
                choices = choices.with(RuleBook.topic(option.getKey()), key);
            }
        }
        if (change.addOns() != null) {
            for (var addOn : change.addOns().entrySet()) {
                choices =
                        choices.withAddOn(RuleBook.addOn(addOn.getKey()).key(), Boolean.TRUE.equals(addOn.getValue()));
            }
        }
        return change.settings() == null ? choices : TypedSettings.apply(change.settings(), texts.tables(), choices);
    }

    private RulesJson json(RuleChoices choices) {
        var json = new RulesJson(new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
        var settings = new Settings(choices.settings());
        RuleBook.topics().forEach(topic -> json.options().put(topic.key(), choices.chosen(topic)));
        RuleBook.addOns()
                .forEach(
                        addOn -> json.addOns().put(addOn.key(), choices.addOns().contains(addOn.key())));
        RuleBook.rulings()
                .forEach(it -> json.settings()
                        .put(it.key(), settings.isAlternative(it) ? Ruling.ALTERNATIVE : TypedSettings.USUAL));
        texts.tables()
                .forEach(table -> table.cells().forEach(cell -> json.settings().put(cell.key(), settings.value(cell))));
        return json;
    }
}
