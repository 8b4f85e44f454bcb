package tablewright.encounters.sample;

import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** The start page's "Open the sample campaign". */
@Path("/sample")
public class SamplePage {
    @Inject
    SampleCampaign sample;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @POST
    public Response open() {
        return visit.redirect("/campaigns/" + commands.once(() -> sample.create(viewer)));
    }
}
