package tablewright.campaigns;

import io.quarkus.arc.All;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Multi;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.sse.OutboundSseEvent;
import java.util.Comparator;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.CampaignPanel;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Member;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** A campaign's home page: the cards of every module, kept up to date. */
@Path("/campaigns/{id}")
@Produces(MediaType.TEXT_HTML)
public class HomePage {
    @Inject
    CampaignBook campaigns;

    @Inject
    @All
    List<CampaignPanel> panels;

    @Inject
    Badges badges;

    @Inject
    LiveUpdates live;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    record Cards(long revision, List<RawString> panels, List<Member> members) {}

    @CheckedTemplate(basePath = "campaigns")
    static class Templates {
        static native TemplateInstance home(Membership membership, Cards cards);

        static native TemplateInstance home$panels(Membership membership, Cards cards);

        static native TemplateInstance badge(int count);
    }

    @GET
    public TemplateInstance page(@RestPath long id) {
        long revision = live.revision(Campaigns.channel(id));
        var membership = campaigns.memberOf(viewer, id);
        return Templates.home(membership, cards(membership, revision));
    }

    @GET
    @Path("panels")
    public TemplateInstance panels(@RestPath long id) {
        long revision = live.revision(Campaigns.channel(id));
        var membership = campaigns.memberOf(viewer, id);
        return Templates.home$panels(membership, cards(membership, revision));
    }

    @GET
    @Path("badge")
    public TemplateInstance badge(@RestPath long id, @RestQuery @DefaultValue("") String page) {
        return Templates.badge(badges.count(campaigns.memberOf(viewer, id), page));
    }

    @GET
    @Path("events")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    public Multi<OutboundSseEvent> events(@RestPath long id, @RestQuery long seen) {
        return live.watch(Campaigns.channel(campaigns.memberOf(viewer, id).campaignId()), seen);
    }

    @POST
    @Path("name")
    public Response rename(@RestPath long id, @RestForm @Nullable String name) {
        campaigns.rename(campaigns.dmOf(viewer, id), name);
        return visit.redirect(Navigation.homeOf(id));
    }

    private Cards cards(Membership membership, long revision) {
        var rendered = panels.stream()
                .sorted(Comparator.comparingInt(CampaignPanel::order))
                .flatMap(panel -> panel.render(membership).stream())
                .map(card -> new RawString(card.render()))
                .toList();
        return new Cards(revision, rendered, campaigns.members(membership.campaignId()));
    }
}
