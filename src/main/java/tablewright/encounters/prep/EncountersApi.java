package tablewright.encounters.prep;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;

/** Prepared encounters for scripts and bots. Every call is for the DM only. */
@Path("/api/campaigns/{campaignId}/encounters")
@Produces(MediaType.APPLICATION_JSON)
public class EncountersApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Plans plans;

    @Inject
    Encounters encounters;

    @Inject
    Kickoff kickoff;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** {@code characters} are those who would take part if it started now. */
    public record EncounterJson(
            long id,
            long version,
            String name,
            String notes,
            List<GroupJson> groups,
            List<Long> sittingOut,
            List<Long> characters,
            int xp) {}

    public record GroupJson(String creature, int count, String side, boolean hidden, String shownAs) {}

    public record StartedFight(long fightId) {}

    @GET
    @Operation(summary = "The campaign's prepared encounters, newest first")
    public List<EncounterJson> list(@RestPath long campaignId) {
        return plans.of(campaigns.dmOf(viewer, campaignId), Integer.MAX_VALUE).stream()
                .map(EncountersApi::json)
                .toList();
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Prepare an encounter")
    public EncounterJson create(@RestPath long campaignId, TypedEncounter encounter) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return json(plans.get(dm, commands.once(() -> encounters.create(dm, encounter))));
    }

    @GET
    @Path("{id}")
    @Operation(summary = "A prepared encounter")
    public EncounterJson one(@RestPath long campaignId, @RestPath long id) {
        return json(plans.get(campaigns.dmOf(viewer, campaignId), id));
    }

    @PUT
    @Path("{id}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Replace an encounter, given the version that was read")
    public EncounterJson replace(@RestPath long campaignId, @RestPath long id, TypedEncounter encounter) {
        return json(encounters.replace(campaigns.dmOf(viewer, campaignId), id, encounter));
    }

    @DELETE
    @Path("{id}")
    @Operation(summary = "Delete an encounter; fights started from it stay")
    public void delete(@RestPath long campaignId, @RestPath long id) {
        encounters.delete(campaigns.dmOf(viewer, campaignId), id);
    }

    @POST
    @Path("{id}/start")
    @Operation(summary = "Start a fight from an encounter")
    public StartedFight start(@RestPath long campaignId, @RestPath long id) {
        return new StartedFight(kickoff.start(campaigns.dmOf(viewer, campaignId), id));
    }

    private static EncounterJson json(Plan plan) {
        var groups = plan.squads().stream()
                .map(Plan.Squad::group)
                .map(it ->
                        new GroupJson(it.creature(), it.headcount(), it.side().key(), it.hidden(), it.shownAs()));
        var sittingOut = plan.party().stream()
                .filter(Plan.Place::sitsOut)
                .map(it -> it.character().id());
        return new EncounterJson(
                plan.id(),
                plan.version(),
                plan.name(),
                plan.notes(),
                groups.toList(),
                sittingOut.toList(),
                plan.characters(),
                plan.xp());
    }
}
