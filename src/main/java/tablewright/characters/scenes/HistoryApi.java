package tablewright.characters.scenes;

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
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.characters.api.Characters;
import tablewright.characters.api.Happening;
import tablewright.characters.history.Annals;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;

/** The characters' history, and the questions that wait in it, for scripts and bots. */
@Path("/api/campaigns/{campaignId}/history")
@Produces(MediaType.APPLICATION_JSON)
public class HistoryApi {
    private static final int PAGE = 50;

    @Inject
    Campaigns campaigns;

    @Inject
    Characters characters;

    @Inject
    Annals annals;

    @Inject
    Director director;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** {@code choice} is an option's key or the faces of real dice. Without one, the server rolls those dice. */
    public record Reply(@Nullable String question, @Nullable String choice) {}

    @GET
    @Operation(
            summary = "The latest 50 entries of the history, or those before one; a player gets their characters' own")
    public List<Happening> list(
            @RestPath long campaignId, @RestQuery @Nullable Long character, @RestQuery @Nullable Long before) {
        var member = campaigns.memberOf(viewer, campaignId);
        if (character != null) characters.controlledBy(member, character);
        var played = characters.playedBy(campaignId, member.accountId());
        return annals.recent(member, played, character, before, PAGE);
    }

    @GET
    @Path("{id}")
    @Operation(summary = "One entry of the history, with the questions that the caller can answer")
    public Happening one(@RestPath long campaignId, @RestPath long id) {
        return director.read(campaigns.memberOf(viewer, campaignId), id);
    }

    @POST
    @Path("{id}/answers")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Answer a question that waits; the DM can answer for anyone")
    public Happening answer(@RestPath long campaignId, @RestPath long id, Reply reply) {
        var actor = campaigns.memberOf(viewer, campaignId);
        return one(campaignId, commands.once(() -> {
            director.answer(actor, id, Fields.text("The question", reply.question(), 200), reply.choice());
            return id;
        }));
    }

    @POST
    @Path("{id}/finish")
    @Operation(summary = "Let bots and the server's dice answer for all players who have not yet (DM only)")
    public Happening finish(@RestPath long campaignId, @RestPath long id) {
        director.finish(campaigns.dmOf(viewer, campaignId), id);
        return one(campaignId, id);
    }

    @POST
    @Path("{id}/take-back")
    @Operation(summary = "Call off what waits, or reverse what was done")
    public Happening takeBack(@RestPath long campaignId, @RestPath long id) {
        director.takeBack(campaigns.memberOf(viewer, campaignId), id);
        return one(campaignId, id);
    }
}
