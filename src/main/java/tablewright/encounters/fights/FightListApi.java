package tablewright.encounters.fights;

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
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;
import tablewright.rules.RuleBook;

@Path("/api/campaigns/{id}/fights")
@Produces(MediaType.APPLICATION_JSON)
public class FightListApi {
    @Inject
    Viewer viewer;

    @Inject
    Campaigns campaigns;

    @Inject
    Commands commands;

    @Inject
    FightStarter starter;

    @Inject
    Fights fights;

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Start a fight, with no map, average hit points and server dice (DM only)")
    public FightJson start(@RestPath long id, @Nullable Sides sides) {
        var dm = campaigns.dmOf(viewer, id);
        var given = sides == null ? new Sides(null, null, null) : sides;
        var lineup = given.lineup(RuleBook.assemble(dm.rules()));
        long fightId = commands.once(() -> starter.start(dm, lineup, false));
        return fights.asJson(fights.placeOf(viewer, fightId));
    }

    @GET
    @Operation(summary = "List the fights: those under way, then the newest. Without a limit, 50")
    public List<Fights.Listed> list(@RestPath long id, @RestQuery @Nullable String limit) {
        return fights.list(
                campaigns.memberOf(viewer, id),
                Fields.optionalWholeNumber("The limit", limit, 1, FightListPage.MOST_LISTED)
                        .orElse(FightListPage.USUALLY_LISTED));
    }
}
