package tablewright.encounters.fights;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import tablewright.bestiary.api.Bestiary;
import tablewright.bestiary.api.Creature;
import tablewright.characters.api.PartyMember;
import tablewright.platform.api.Viewer;

/** The DM's panel for bringing somebody into a fight. */
@Path("/fights/{id}/newcomers")
@Produces(MediaType.TEXT_HTML)
public class JoinPage {
    private static final int MOST_MATCHES = 8;

    @Inject
    Viewer viewer;

    @Inject
    Fights fights;

    @Inject
    Cast cast;

    @Inject
    Bestiary bestiary;

    @CheckedTemplate(basePath = "encounters/fights")
    static class Templates {
        static native TemplateInstance newcomers(long id, List<PartyMember> characters);

        static native TemplateInstance matches(List<Creature> matches);
    }

    @GET
    public TemplateInstance panel(@RestPath long id) {
        var place = fights.placeOf(viewer, id);
        return Templates.newcomers(
                id, cast.freeToJoin(place, fights.sceneForDm(place).fight()));
    }

    @GET
    @Path("creatures")
    public TemplateInstance search(@RestPath long id, @RestQuery @DefaultValue("") String q) {
        var place = fights.placeOf(viewer, id);
        Fights.requireDm(place);
        return Templates.matches(bestiary.search(place.membership().campaignId(), q, MOST_MATCHES));
    }
}
