package tablewright.encounters.prep;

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
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.bestiary.api.Bestiary;
import tablewright.bestiary.api.Creature;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.prep.TypedEncounter.TypedGroup;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;

/** The encounter builder. Each control saves by itself, and is answered with the new totals. */
@Path("/campaigns/{campaignId}/encounters")
@Produces(MediaType.TEXT_HTML)
public class BuilderPage {
    private static final int MOST_MATCHES = 30;
    private static final String PICK_FIELD = "pick.";

    @Inject
    Campaigns campaigns;

    @Inject
    Plans plans;

    @Inject
    Encounters encounters;

    @Inject
    Bestiary bestiary;

    @Inject
    PreparedLoot loot;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @CheckedTemplate(basePath = "encounters/prep")
    static class Templates {
        static native TemplateInstance builder(
                Membership membership, Plan plan, List<GroupCard> cards, List<Creature> matches, HoardJson loot);

        static native TemplateInstance matches(List<Creature> matches);

        static native TemplateInstance added(Membership membership, Plan plan, GroupCard card);

        static native TemplateInstance groupChanged(Plan plan, GroupCard card);

        static native TemplateInstance newTotals(Plan plan);

        static native TemplateInstance totals(Plan plan);

        static native TemplateInstance notesSaved(Plan plan);
    }

    @GET
    @Path("{id}")
    public TemplateInstance page(@RestPath long campaignId, @RestPath long id) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var plan = plans.get(dm, id);
        return Templates.builder(
                dm, plan, GroupCard.of(plan, dm), bestiary.search(campaignId, "", MOST_MATCHES), loot.read(dm, id));
    }

    @GET
    @Path("{id}/matches")
    public TemplateInstance matches(@RestPath long campaignId, @RestQuery @Nullable String q) {
        campaigns.dmOf(viewer, campaignId);
        return Templates.matches(bestiary.search(campaignId, Fields.optionalText("The search", q, 100), MOST_MATCHES));
    }

    @POST
    @Path("{id}/name")
    public TemplateInstance rename(@RestPath long campaignId, @RestPath long id, @RestForm @Nullable String name) {
        return Templates.totals(encounters.rename(campaigns.dmOf(viewer, campaignId), id, name));
    }

    @POST
    @Path("{id}/notes")
    public TemplateInstance writeNotes(
            @RestPath long campaignId,
            @RestPath long id,
            @RestForm @Nullable String notes,
            @RestForm @Nullable String edited) {
        return Templates.notesSaved(encounters.writeNotes(campaigns.dmOf(viewer, campaignId), id, notes, edited));
    }

    @POST
    @Path("{id}/groups")
    public TemplateInstance addCreature(
            @RestPath long campaignId, @RestPath long id, @RestForm @Nullable String creature) {
        var dm = campaigns.dmOf(viewer, campaignId);
        long groupId = commands.once(() -> encounters.addCreature(dm, id, creature));
        var plan = plans.get(dm, id);
        return Templates.added(dm, plan, GroupCard.of(plan, dm, groupId));
    }

    @POST
    @Path("{id}/groups/{groupId}")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public TemplateInstance changeGroup(
            @RestPath long campaignId, @RestPath long id, @RestPath int groupId, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var plan = encounters.changeGroup(dm, id, groupId, settings(form));
        return Templates.groupChanged(plan, GroupCard.of(plan, dm, groupId));
    }

    private static TypedGroup settings(MultivaluedMap<String, String> form) {
        var picks = form.keySet().stream()
                .filter(field -> field.startsWith(PICK_FIELD))
                .collect(Collectors.toMap(field -> field.substring(PICK_FIELD.length()), form::getFirst));
        return new TypedGroup(
                null,
                Objects.requireNonNullElse(form.getFirst("count"), ""),
                form.getFirst("side"),
                Boolean.parseBoolean(form.getFirst("hidden")),
                form.getFirst("shownAs"),
                form.getFirst("wave"),
                Boolean.parseBoolean(form.getFirst("surprised")),
                Boolean.parseBoolean(form.getFirst("sharesInitiative")),
                picks,
                null);
    }

    @POST
    @Path("{id}/surprise")
    public TemplateInstance surpriseParty(@RestPath long campaignId, @RestPath long id, @RestForm boolean surprised) {
        return Templates.totals(encounters.surpriseParty(campaigns.dmOf(viewer, campaignId), id, surprised));
    }

    @POST
    @Path("{id}/groups/{groupId}/remove")
    public TemplateInstance removeGroup(@RestPath long campaignId, @RestPath long id, @RestPath int groupId) {
        return Templates.newTotals(encounters.removeGroup(campaigns.dmOf(viewer, campaignId), id, groupId));
    }

    @POST
    @Path("{id}/party/{characterId}")
    public TemplateInstance include(
            @RestPath long campaignId, @RestPath long id, @RestPath long characterId, @RestForm boolean takesPart) {
        return Templates.totals(encounters.include(campaigns.dmOf(viewer, campaignId), id, characterId, takesPart));
    }
}
