package tablewright.characters;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.characters.api.TypedCharacter;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;

/** A campaign's characters for scripts and bots. */
@Path("/api/campaigns/{campaignId}/characters")
@Produces(MediaType.APPLICATION_JSON)
public class PartyApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Party party;

    @Inject
    CharacterBook characters;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @GET
    @Operation(summary = "The campaign's characters, by name, with their hit points and players")
    public List<CharacterJson.Summary> list(@RestPath long campaignId) {
        var member = campaigns.memberOf(viewer, campaignId);
        return party.of(campaignId).stream()
                .map(hero -> CharacterJson.Summary.of(hero, member))
                .toList();
    }

    @POST
    @Path("paper")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Add a character from a paper sheet; a player's is their own, a DM's is unclaimed")
    public CharacterJson create(@RestPath long campaignId, TypedCharacter sheet) {
        var author = campaigns.memberOf(viewer, campaignId);
        return CharacterJson.of(
                party.controlledBy(author, commands.once(() -> characters.create(author, sheet))), author);
    }
}
