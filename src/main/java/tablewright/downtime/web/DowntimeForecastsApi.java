package tablewright.downtime.web;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.downtime.ReferenceOdds;
import tablewright.platform.api.Viewer;

/** The odds of the three activities from a few figures. Everything else is plain 5e, and living costs are left out. */
@Path("/api/campaigns/{campaignId}/forecasts")
@Produces(MediaType.APPLICATION_JSON)
@Consumes(MediaType.APPLICATION_JSON)
public class DowntimeForecastsApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Viewer viewer;

    @POST
    @Path("training")
    @Operation(summary = "The odds, time and fees of training, for somebody who keeps at it")
    public ReferenceOdds.TrainingOdds training(@RestPath long campaignId, ReferenceOdds.TypedTraining typed) {
        campaigns.memberOf(viewer, campaignId);
        return ReferenceOdds.training(typed);
    }

    @POST
    @Path("spell-learning")
    @Operation(summary = "The odds, time and cost of learning a spell, with every retry")
    public ReferenceOdds.StudyOdds spellLearning(@RestPath long campaignId, ReferenceOdds.TypedStudy typed) {
        campaigns.memberOf(viewer, campaignId);
        return ReferenceOdds.study(typed);
    }

    @POST
    @Path("surgery")
    @Operation(summary = "The odds, checks and damage of a surgery")
    public ReferenceOdds.SurgeryOdds surgery(@RestPath long campaignId, ReferenceOdds.TypedSurgery typed) {
        campaigns.memberOf(viewer, campaignId);
        return ReferenceOdds.surgery(typed);
    }
}
