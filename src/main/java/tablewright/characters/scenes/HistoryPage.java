package tablewright.characters.scenes;

import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.List;
import java.util.Objects;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;

/** Answers to a scene's questions, and taking entries of the history back. The pages that show them refresh themselves. */
@Path("/campaigns/{campaignId}/history")
public class HistoryPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Director director;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @POST
    @Path("{id}/answers")
    public void answer(
            @RestPath long campaignId,
            @RestPath long id,
            @RestForm @Nullable String question,
            @RestForm List<String> choice) {
        var actor = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> {
            director.answer(
                    actor, id, Objects.toString(question, ""), choice.isEmpty() ? null : String.join(" ", choice));
            return id;
        });
    }

    @POST
    @Path("{id}/finish")
    public void finish(@RestPath long campaignId, @RestPath long id) {
        director.finish(campaigns.dmOf(viewer, campaignId), id);
    }

    @POST
    @Path("{id}/take-back")
    public void takeBack(@RestPath long campaignId, @RestPath long id) {
        director.takeBack(campaigns.memberOf(viewer, campaignId), id);
    }
}
