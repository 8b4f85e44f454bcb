package tablewright.encounters.fights;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Multi;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.sse.OutboundSseEvent;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.fights.views.DmView;
import tablewright.encounters.fights.views.LogLine;
import tablewright.encounters.fights.views.PlayerView;
import tablewright.encounters.fights.views.Toolbox;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Viewer;

/** The DM's fight page and the player's. Both are one board that is fetched again whenever it changes. */
@Path("/fights/{id}")
@Produces(MediaType.TEXT_HTML)
public class FightPage {
    @Inject
    Viewer viewer;

    @Inject
    Fights fights;

    @Inject
    FightCommands commands;

    @Inject
    FightLog log;

    @Inject
    LiveUpdates updates;

    @CheckedTemplate(basePath = "encounters/fights")
    static class Templates {
        static native TemplateInstance dm(Membership membership, Fights.Board<DmView> board);

        static native TemplateInstance dmBoard(Membership membership, Fights.Board<DmView> board);

        static native TemplateInstance player(Membership membership, Fights.Board<PlayerView> board);

        static native TemplateInstance playerBoard(Membership membership, Fights.Board<PlayerView> board);

        static native TemplateInstance combatant(
                Membership membership, Fights.Board<DmView> board, Toolbox tools, Pickers pickers);

        static native TemplateInstance log(Membership membership, long id, int round, int rounds, List<LogLine> lines);
    }

    @GET
    public TemplateInstance page(@RestPath long id) {
        var place = fights.placeOf(viewer, id);
        return place.isDm()
                ? Templates.dm(place.membership(), fights.forDm(place))
                : Templates.player(place.membership(), fights.forPlayer(place));
    }

    @GET
    @Path("board")
    public TemplateInstance board(@RestPath long id) {
        return board(fights.placeOf(viewer, id));
    }

    @POST
    @Path("commands")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public TemplateInstance command(@RestPath long id, MultivaluedMap<String, String> form) {
        var place = fights.placeOf(viewer, id);
        return board(commands.run(place, Command.fromForm(form)));
    }

    @GET
    @Path("combatants/{combatant}")
    public TemplateInstance combatant(@RestPath long id, @RestPath String combatant) {
        var place = fights.placeOf(viewer, id);
        var scene = fights.sceneForDm(place);

        return Templates.combatant(
                place.membership(),
                fights.forDm(place),
                Toolbox.on(combatant, scene),
                Pickers.under(scene.fight().rules()));
    }

    @GET
    @Path("log")
    public TemplateInstance log(@RestPath long id, @RestQuery @DefaultValue("1") int round) {
        var place = fights.placeOf(viewer, id);
        return Templates.log(
                place.membership(), id, round, log.rounds(id, place.isDm()), log.round(id, round, place.isDm()));
    }

    @GET
    @Path("events")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Blocking
    public Multi<OutboundSseEvent> events(@RestPath long id, @RestQuery long seen) {
        return updates.watch(fights.placeOf(viewer, id).channel(), seen);
    }

    private TemplateInstance board(Place place) {
        return place.isDm()
                ? Templates.dmBoard(place.membership(), fights.forDm(place))
                : Templates.playerBoard(place.membership(), fights.forPlayer(place));
    }
}
