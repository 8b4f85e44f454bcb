package tablewright.campaigns;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Member;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Role;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;
import tablewright.rules.RuleBook;

/** Campaigns for scripts and bots. */
@Path("/api/campaigns")
@Produces(MediaType.APPLICATION_JSON)
public class CampaignsApi {
    @Inject
    CampaignBook campaigns;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    public record NewCampaign(
            @Nullable String name, @Nullable String preset) {}

    public record CampaignJson(long id, String name, Role role, Map<String, String> rules, List<Member> members) {}

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Start a campaign, with the caller as its DM")
    public CampaignJson create(NewCampaign request) {
        return one(commands.once(() -> campaigns.create(viewer, request.name(), request.preset())));
    }

    @GET
    @Operation(summary = "The caller's campaigns, newest first")
    public List<CampaignJson> list() {
        return campaigns.membershipsOf(viewer.accountId()).stream()
                .map(this::json)
                .toList();
    }

    @GET
    @Path("{id}")
    @Operation(summary = "A campaign, with its rules and people")
    public CampaignJson one(@RestPath long id) {
        return json(campaigns.memberOf(viewer, id));
    }

    private CampaignJson json(Membership membership) {
        var options = new LinkedHashMap<String, String>();
        RuleBook.topics()
                .forEach(topic -> options.put(topic.key(), membership.rules().chosen(topic)));
        return new CampaignJson(
                membership.campaignId(),
                membership.campaignName(),
                membership.role(),
                options,
                campaigns.members(membership.campaignId()));
    }
}
