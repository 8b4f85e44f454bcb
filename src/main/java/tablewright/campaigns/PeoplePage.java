package tablewright.campaigns;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Member;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Role;
import tablewright.platform.api.Accounts;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.PublicAddress;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.SharedLink;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** Who is in a campaign and, for its DM, the invitation and what can be done about each person. */
@Path("/campaigns/{id}/people")
@Produces(MediaType.TEXT_HTML)
public class PeoplePage {
    @Inject
    CampaignBook campaigns;

    @Inject
    People people;

    @Inject
    Accounts accounts;

    @Inject
    PublicAddress address;

    @Inject
    LiveUpdates live;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    /** Only a DM's roster has the invitation. */
    record Roster(
            long revision,
            List<Member> members,
            long founderId,
            @Nullable SharedLink invitation,
            boolean reachable) {}

    @CheckedTemplate(basePath = "campaigns")
    static class Templates {
        static native TemplateInstance people(Membership membership, Roster roster);

        static native TemplateInstance passwordLink(SharedLink link, String name);
    }

    @GET
    public TemplateInstance page(@RestPath long id) {
        long revision = live.revision(Campaigns.channel(id));
        var membership = campaigns.memberOf(viewer, id);
        var campaign = campaigns.read(membership);
        var invitation = membership.isDm() ? SharedLink.to(address.of("/join/" + campaign.joinCode)) : null;
        return Templates.people(
                membership,
                new Roster(revision, campaigns.members(id), campaign.founderId, invitation, address.isReachable()));
    }

    @POST
    @Path("join-link")
    public Response resetJoinLink(@RestPath long id) {
        people.resetJoinLink(campaigns.dmOf(viewer, id));
        return backToPeople(id);
    }

    @POST
    @Path("{accountId}/role")
    public Response changeRole(@RestPath long id, @RestPath long accountId, @RestQuery @Nullable Role role) {
        var dm = campaigns.dmOf(viewer, id);
        if (role == null) throw Refusal.badInput("Role is required.");
        people.changeRole(dm, accountId, role);
        return backToPeople(id);
    }

    @POST
    @Path("{accountId}/remove")
    public Response remove(@RestPath long id, @RestPath long accountId) {
        people.remove(campaigns.memberOf(viewer, id), accountId);
        return accountId == viewer.accountId() ? visit.redirect("/") : backToPeople(id);
    }

    @POST
    @Path("{accountId}/password-link")
    public TemplateInstance passwordLink(@RestPath long id, @RestPath long accountId) {
        var link = people.passwordLink(campaigns.dmOf(viewer, id), accountId);
        return Templates.passwordLink(SharedLink.to(link), accounts.nameOf(accountId));
    }

    private Response backToPeople(long id) {
        return visit.redirect(Navigation.homeOf(id) + "/people");
    }
}
