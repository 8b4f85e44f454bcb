package tablewright.characters.party;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.characters.Party;
import tablewright.characters.api.Happening;
import tablewright.characters.api.Scenes;
import tablewright.characters.scenes.Rolls;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;
import tablewright.rules.load.Encumbrance;
import tablewright.rules.paper.Entry;
import tablewright.rules.paper.Resource;
import tablewright.rules.sheet.Stat;

/** What the party page does, for scripts and bots. */
@Path("/api/campaigns/{campaignId}/characters")
@Produces(MediaType.APPLICATION_JSON)
public class TableApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Party party;

    @Inject
    Rolls rolls;

    @Inject
    Awards awards;

    @Inject
    Muster muster;

    @Inject
    Scenes scenes;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** {@code active}, {@code retired} or {@code deleted}. */
    public record StatusRequest(@Nullable String status) {}

    record GlanceJson(
            long id,
            String name,
            List<Entry> defenses,
            List<Stat> passives,
            int speed,
            Encumbrance.Burden load,
            @JsonIgnoreProperties({"kind", "slots", "full"}) List<Resource> counters) {}

    @GET
    @Path("glance")
    @Operation(summary = "Each character's defenses, passive scores, speed, load and counters (DM only)")
    public List<GlanceJson> glance(@RestPath long campaignId) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return party.of(campaignId).stream()
                .map(hero -> Glance.of(PartyView.listed(dm, hero, List.of()), hero))
                .map(it -> new GlanceJson(
                        it.character().id(),
                        it.character().name(),
                        it.defenses(),
                        it.passives(),
                        it.speed(),
                        it.load(),
                        it.resources()))
                .toList();
    }

    @POST
    @Path("rolls")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Roll a check or save; the DM can also ask players for one, or roll it in secret")
    public Happening roll(@RestPath long campaignId, Rolls.Call call) {
        var caller = campaigns.memberOf(viewer, campaignId);
        return scenes.read(caller, commands.once(() -> rolls.call(caller, call)));
    }

    @POST
    @Path("awards")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Award XP or a level (DM only)")
    public Happening award(@RestPath long campaignId, Awards.Award award) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return scenes.read(dm, commands.once(() -> awards.give(dm, award)));
    }

    @GET
    @Path("absent")
    @Operation(summary = "The retired and deleted characters; a player gets their own retired ones")
    public List<Muster.Absent> absent(@RestPath long campaignId) {
        return muster.absent(campaigns.memberOf(viewer, campaignId));
    }

    @PUT
    @Path("{id}/status")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Retire or delete a character, or bring it back (DM only)")
    public void setStatus(@RestPath long campaignId, @RestPath long id, StatusRequest request) {
        muster.set(campaigns.dmOf(viewer, campaignId), id, request.status());
    }
}
