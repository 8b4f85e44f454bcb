package tablewright.encounters.fights;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Optional;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import tablewright.campaigns.api.CampaignPanel;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Viewer;

/** A campaign's fights: a page of them, and the card on its home page. */
@Path("/campaigns/{id}/fights")
@Produces(MediaType.TEXT_HTML)
public class FightListPage {
    static final int MOST_LISTED = 1000;
    static final int USUALLY_LISTED = 50;
    private static final int ON_THE_CARD = 4;

    @Inject
    Viewer viewer;

    @Inject
    Campaigns campaigns;

    @Inject
    Fights fights;

    @CheckedTemplate(basePath = "encounters/fights")
    static class Templates {
        static native TemplateInstance list(Membership membership, List<Fights.Listed> fights, boolean more);

        static native TemplateInstance panel(Membership membership, List<Fights.Listed> fights);
    }

    @GET
    public TemplateInstance page(@RestPath long id, @RestQuery boolean older) {
        var member = campaigns.memberOf(viewer, id);
        var listed = fights.list(member, older ? MOST_LISTED : USUALLY_LISTED + 1);
        boolean more = !older && listed.size() > USUALLY_LISTED;
        return Templates.list(member, more ? listed.subList(0, USUALLY_LISTED) : listed, more);
    }

    @ApplicationScoped
    static class Panel implements CampaignPanel {
        @Inject
        Fights fights;

        @Override
        public int order() {
            return 10;
        }

        @Override
        public Optional<TemplateInstance> render(Membership member) {
            var latest = fights.list(member, ON_THE_CARD);
            return latest.isEmpty() ? Optional.empty() : Optional.of(Templates.panel(member, latest));
        }
    }
}
