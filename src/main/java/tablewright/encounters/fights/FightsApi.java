package tablewright.encounters.fights;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.views.LogLine;
import tablewright.encounters.fights.views.Toolbox;
import tablewright.platform.api.Viewer;
import tablewright.play.api.Prompt;

@Path("/api/fights/{id}")
@Produces(MediaType.APPLICATION_JSON)
public class FightsApi {
    @Inject
    Viewer viewer;

    @Inject
    Fights fights;

    @Inject
    FightCommands commands;

    @Inject
    FightLog log;

    @GET
    @Operation(summary = "Read a fight, with its open questions and the end of its log, as the caller may see it")
    public FightJson read(@RestPath long id) {
        return fights.asJson(fights.placeOf(viewer, id));
    }

    @POST
    @Path("commands")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Answer a question or change the fight; docs/api.md lists the types of command")
    public FightJson command(@RestPath long id, @Nullable Command command) {
        var place = fights.placeOf(viewer, id);
        return fights.asJson(commands.run(place, command == null ? Command.fromForm(Map.of()) : command));
    }

    @GET
    @Path("combatants/{combatant}/deeds")
    @Operation(summary = "List what the rules let the DM do to a combatant now, with the command perform (DM only)")
    public List<Prompt.Offer> deeds(@RestPath long id, @RestPath String combatant) {
        var scene = fights.sceneForDm(fights.placeOf(viewer, id));
        return Toolbox.on(combatant, scene).deeds();
    }

    @GET
    @Path("log")
    @Operation(summary = "Read one round of the log")
    public List<LogLine> log(@RestPath long id, @RestQuery @DefaultValue("1") int round) {
        return log.round(id, round, fights.placeOf(viewer, id).isDm());
    }
}
