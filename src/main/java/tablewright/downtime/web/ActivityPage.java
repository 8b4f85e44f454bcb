package tablewright.downtime.web;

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
import java.util.Objects;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.downtime.OwnActivities;
import tablewright.downtime.TypedActivity;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;
import tablewright.rules.content.Ability;
import tablewright.rules.sheet.SkillList;

/** Where the DM defines further activities. */
@Path("/campaigns/{campaignId}/downtime/activities")
@Produces(MediaType.TEXT_HTML)
public class ActivityPage {
    private static final TypedActivity.TypedPrize NOTHING = prize("", "", "");

    /** To start from. The first is blank. */
    private static final List<TypedActivity> EXAMPLES = List.of(
            new TypedActivity("", "", "", "", "", "", "", "10", NOTHING, NOTHING, NOTHING, NOTHING),
            new TypedActivity(
                    "crafting",
                    "Brew a healing potion",
                    "A few days over the still, with herbs bought in town.",
                    "1 workweek",
                    "25 gp",
                    "int",
                    "medicine",
                    "12",
                    new TypedActivity.TypedPrize("The batch stretches to two.", "", "Potion of Healing", "2"),
                    prize("", "", "Potion of Healing"),
                    prize("It clouds over, but half of the herbs can be sold again.", "12 gp", ""),
                    prize("The batch is spoiled.", "", "")),
            new TypedActivity(
                    "research",
                    "Research",
                    "Hunt through libraries and archives. Name the question in your note.",
                    "1d4+4 days",
                    "20 gp",
                    "",
                    "investigation",
                    "15",
                    prize("The DM tells you three true things.", "", ""),
                    prize("The DM tells you two true things.", "", ""),
                    prize("The DM tells you one true thing.", "", ""),
                    prize("You find nothing of use.", "", "")),
            new TypedActivity(
                    "work",
                    "Honest work",
                    "Hire yourself out at the docks or in the fields.",
                    "1 workweek",
                    "",
                    "",
                    "athletics",
                    "10",
                    prize("The foreman adds a bonus.", "15 gp", ""),
                    prize("", "10 gp", ""),
                    prize("A slow week.", "5 gp", ""),
                    prize("You are let go early.", "1 gp", "")));

    @Inject
    Campaigns campaigns;

    @Inject
    OwnActivities activities;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    /** One outcome's row of the form. */
    record Outcome(String field, String label, String when, TypedActivity.@Nullable TypedPrize prize) {}

    /** {@code path} follows that of the activities, and is empty for a new one. */
    record Form(String path, TypedActivity typed, List<Outcome> outcomes, List<Ability> abilities, SkillList skills) {}

    @CheckedTemplate(basePath = "downtime")
    static class Templates {
        static native TemplateInstance activities(Membership membership, List<TypedActivity> own, Form form);
    }

    private static TypedActivity.TypedPrize prize(String text, String coins, String item) {
        return new TypedActivity.TypedPrize(text, coins, item, "");
    }

    @GET
    public TemplateInstance list(@RestPath long campaignId, @RestQuery @Nullable String example) {
        var start = EXAMPLES.stream()
                .filter(it -> Objects.equals(it.key(), example))
                .findFirst();
        return page(campaigns.dmOf(viewer, campaignId), "", start.orElse(EXAMPLES.get(0)));
    }

    @GET
    @Path("{key}")
    public TemplateInstance editor(@RestPath long campaignId, @RestPath String key) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return page(dm, "/" + key, TypedActivity.of(activities.get(campaignId, key)));
    }

    private TemplateInstance page(Membership dm, String path, TypedActivity typed) {
        var outcomes = List.of(
                new Outcome("triumph", "Triumph", "5 or more over the DC; if empty, a success", typed.triumph()),
                new Outcome("success", "Success", "the DC or more, or no check", typed.success()),
                new Outcome("nearMiss", "Near miss", "1 to 5 under; if empty, a failure", typed.nearMiss()),
                new Outcome("failure", "Failure", "anything lower", typed.failure()));
        var skills = SkillList.of(Rulesets.of(dm.rules()).sheetRules());
        return Templates.activities(
                dm,
                activities.of(dm.campaignId()).stream().map(TypedActivity::of).toList(),
                new Form(path, typed, outcomes, List.of(Ability.values()), skills));
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response define(@RestPath long campaignId, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, campaignId);
        commands.once(() -> activities.define(dm, new Posted(form).activity()));
        return toList(campaignId);
    }

    @POST
    @Path("{key}")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response change(@RestPath long campaignId, @RestPath String key, MultivaluedMap<String, String> form) {
        activities.change(campaigns.dmOf(viewer, campaignId), key, new Posted(form).activity());
        return toList(campaignId);
    }

    @POST
    @Path("{key}/delete")
    public Response delete(@RestPath long campaignId, @RestPath String key) {
        activities.delete(campaigns.dmOf(viewer, campaignId), key);
        return toList(campaignId);
    }

    private Response toList(long campaignId) {
        return visit.redirect("/campaigns/" + campaignId + "/downtime/activities");
    }
}
