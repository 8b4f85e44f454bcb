package tablewright.characters.sheet;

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
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.characters.Party;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;
import tablewright.rules.paper.Entry;
import tablewright.rules.paper.Resource;
import tablewright.rules.sheet.Overrides;

/** What a sheet shows and lets people set, for scripts and bots. */
@Path("/api/campaigns/{campaignId}/characters")
@Produces(MediaType.APPLICATION_JSON)
public class SheetApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Party party;

    @Inject
    Settings settings;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** {@code overrides} are the numbers that were set by hand, by key. */
    public record SheetJson(
            long version,
            int earnedLevel,
            List<Entry> numbers,
            Map<String, Integer> overrides,
            @JsonIgnoreProperties({"kind", "slots", "full"}) List<Resource> counters) {}

    /** Without a {@code value}, the number is left to the rules again. */
    public record OverrideRequest(
            @Nullable Long version,
            @Nullable String key,
            @Nullable String value) {}

    /** Whether the player rolls real dice, and types what they show. */
    public record DiceRequest(boolean real) {}

    @GET
    @Path("{id}/sheet")
    @Operation(summary = "Every number of a sheet with its reasons, and its counters")
    public SheetJson sheet(@RestPath long campaignId, @RestPath long id) {
        var hero = party.controlledBy(campaigns.memberOf(viewer, campaignId), id);
        return new SheetJson(
                hero.version(),
                hero.earnedLevel(),
                hero.explained().entries(),
                Overrides.in(hero.facts().picks()),
                Resource.of(hero.combatant()));
    }

    @POST
    @Path("{id}/overrides")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Set a number of a sheet by hand, or leave it to the rules again")
    public SheetJson override(@RestPath long campaignId, @RestPath long id, OverrideRequest request) {
        var editor = campaigns.memberOf(viewer, campaignId);
        return sheet(campaignId, commands.once(() -> {
            settings.override(editor, id, request.version(), request.key(), request.value());
            return id;
        }));
    }

    @PUT
    @Path("{id}/dice")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Choose real dice or the server's for a character")
    public void chooseDice(@RestPath long campaignId, @RestPath long id, DiceRequest request) {
        settings.chooseDice(campaigns.memberOf(viewer, campaignId), id, request.real());
    }
}
