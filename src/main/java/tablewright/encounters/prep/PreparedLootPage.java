package tablewright.encounters.prep;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.loot.Gathering;
import tablewright.equipment.api.TypedPieces;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** The builder's card of loot. */
@Path("/campaigns/{campaignId}/encounters")
@Produces(MediaType.TEXT_HTML)
public class PreparedLootPage {
    @Inject
    Campaigns campaigns;

    @Inject
    PreparedLoot loot;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "encounters/prep")
    static class Templates {
        static native TemplateInstance lootItems(String lootPath, HoardJson loot);
    }

    @POST
    @Path("{id}/loot/coins")
    public void setCoins(@RestPath long campaignId, @RestPath long id, @RestForm @Nullable String coins) {
        loot.setCoins(campaigns.dmOf(viewer, campaignId), id, coins);
    }

    @POST
    @Path("{id}/loot")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public TemplateInstance add(@RestPath long campaignId, @RestPath long id, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, campaignId);
        commands.once(() -> loot.add(dm, id, TypedPieces.from(form)));
        return items(dm, id);
    }

    @POST
    @Path("{id}/loot/{entryId}/remove")
    public TemplateInstance remove(@RestPath long campaignId, @RestPath long id, @RestPath int entryId) {
        var dm = campaigns.dmOf(viewer, campaignId);
        loot.remove(dm, id, entryId);
        return items(dm, id);
    }

    @POST
    @Path("{id}/loot/hand-out")
    public Response handOut(@RestPath long campaignId, @RestPath long id) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return visit.redirect(Gathering.pathOf(campaignId, commands.once(() -> loot.handOut(dm, id))));
    }

    private TemplateInstance items(Membership dm, long id) {
        return Templates.lootItems(Plan.lootPath(dm.campaignId(), id), loot.read(dm, id));
    }
}
