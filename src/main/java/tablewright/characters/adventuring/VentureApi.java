package tablewright.characters.adventuring;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Rulesets;
import tablewright.characters.api.Happening;
import tablewright.characters.api.Scenes;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;
import tablewright.rules.adventuring.ventures.Field;

/** Rests, travel, movement, loads and checks for scripts and bots. */
@Path("/api/campaigns/{campaignId}/ventures")
@Produces(MediaType.APPLICATION_JSON)
public class VentureApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Expeditions expeditions;

    @Inject
    Scenes scenes;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** A venture and its form. */
    public record VentureJson(String key, String title, String group, List<Field> fields) {}

    /** Whatever is left out is as the page would have it. */
    public record VentureRequest(
            @Nullable List<@Nullable Long> characters,
            @Nullable Map<String, @Nullable String> fields,
            @Nullable Boolean moveClock) {
        Expeditions.Request at(String venture) {
            var typed = new HashMap<String, String>();
            if (fields != null) {
                fields.forEach((key, value) -> {
                    if (value != null) typed.put(key, value);
                });
            }
            return new Expeditions.Request(
                    venture,
                    characters == null ? null : Fields.given(characters),
                    typed,
                    moveClock == null || moveClock);
        }
    }

    @GET
    @Operation(
            summary =
                    "The rests, journeys, feats of movement and checks that the caller can set off, with their fields")
    public List<VentureJson> list(@RestPath long campaignId) {
        var member = campaigns.memberOf(viewer, campaignId);
        return expeditions.openTo(member, Rulesets.of(member.rules())).stream()
                .map(it -> new VentureJson(it.key(), it.title(), it.group().key(), it.fields()))
                .toList();
    }

    @POST
    @Path("{key}/outlook")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Each character's limit or DC for a venture; it changes nothing")
    public Expeditions.Outlook outlook(@RestPath long campaignId, @RestPath String key, VentureRequest request) {
        return expeditions.outlook(campaigns.memberOf(viewer, campaignId), request.at(key));
    }

    @POST
    @Path("{key}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Set off a venture; the answer says what happened, or who has yet to answer")
    public Happening start(@RestPath long campaignId, @RestPath String key, VentureRequest request) {
        var member = campaigns.memberOf(viewer, campaignId);
        return scenes.read(member, commands.once(() -> expeditions.start(member, request.at(key))));
    }
}
