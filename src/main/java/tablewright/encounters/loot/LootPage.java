package tablewright.encounters.loot;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.function.Consumer;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.TypedPieces;
import tablewright.platform.api.Commands;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** Loot as the party shares it and the DM keeps it. Each command is answered with the pile. */
@Path("/campaigns/{campaignId}/loot")
@Produces(MediaType.TEXT_HTML)
public class LootPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Hauls hauls;

    @Inject
    Gathering gathering;

    @Inject
    LootKeeping keeping;

    @Inject
    Sharing sharing;

    @Inject
    Carriers carriers;

    @Inject
    Inventories inventories;

    @Inject
    Commands commands;

    @Inject
    LiveUpdates live;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "encounters/loot")
    static class Templates {
        static native TemplateInstance list(Membership membership, long revision, List<Haul> hauls);

        static native TemplateInstance haul(
                Membership membership,
                long revision,
                Haul haul,
                Shares shares,
                List<Carriers.Carrier> carriers,
                List<Holder> takers);

        static native TemplateInstance pile(
                Membership membership, long revision, Haul haul, Shares shares, List<Carriers.Carrier> carriers);

        static native TemplateInstance ofFight(Membership membership, long fightId, @Nullable Haul haul);
    }

    @GET
    public TemplateInstance list(@RestPath long campaignId) {
        long revision = live.revision(Campaigns.channel(campaignId));
        var member = campaigns.memberOf(viewer, campaignId);
        return Templates.list(member, revision, hauls.of(member));
    }

    @POST
    public Response create(@RestPath long campaignId) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return visit.redirect(
                Gathering.pathOf(campaignId, commands.once(() -> gathering.lay(dm, "Treasure", Hoard.EMPTY))));
    }

    /** For a fight's summary. A player gets nothing until the loot is revealed. */
    @GET
    @Path("fights/{fightId}")
    public TemplateInstance ofFight(@RestPath long campaignId, @RestPath long fightId) {
        var member = campaigns.memberOf(viewer, campaignId);
        return Templates.ofFight(member, fightId, hauls.ofFight(member, fightId).orElse(null));
    }

    @POST
    @Path("fights/{fightId}")
    public Response gather(@RestPath long campaignId, @RestPath long fightId) {
        return visit.redirect(
                Gathering.pathOf(campaignId, gathering.gather(campaigns.dmOf(viewer, campaignId), fightId)));
    }

    @GET
    @Path("{id}")
    public TemplateInstance page(@RestPath long campaignId, @RestPath long id) {
        long revision = live.revision(Campaigns.channel(campaignId));
        var member = campaigns.memberOf(viewer, campaignId);
        var haul = hauls.read(member, id);
        return Templates.haul(
                member,
                revision,
                haul,
                hauls.shares(member, haul),
                carriers.of(member),
                inventories.controlledBy(member));
    }

    /** Players who are looking at loot that has just been hidden are sent back to the list. */
    @GET
    @Path("{id}/pile")
    public Response refresh(@RestPath long campaignId, @RestPath long id) {
        var member = campaigns.memberOf(viewer, campaignId);
        return hauls.isThereFor(member, id)
                ? Response.ok(pile(member, id)).build()
                : visit.redirect(Haul.listPath(campaignId));
    }

    @POST
    @Path("{id}/items/{stackId}/take")
    public TemplateInstance take(
            @RestPath long campaignId,
            @RestPath long id,
            @RestPath long stackId,
            @RestForm @Nullable Long holder,
            @RestForm @Nullable String quantity) {
        var member = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> sharing.take(member, id, stackId, holder, quantity));
        return pile(member, id);
    }

    @POST
    @Path("{id}/split")
    public TemplateInstance split(@RestPath long campaignId, @RestPath long id) {
        var member = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> sharing.split(member, id));
        return pile(member, id);
    }

    @POST
    @Path("{id}/reveal")
    public TemplateInstance reveal(@RestPath long campaignId, @RestPath long id, @RestForm boolean revealed) {
        return asDm(campaignId, id, dm -> keeping.reveal(dm, id, revealed));
    }

    @POST
    @Path("{id}/sharers/{holderId}")
    public TemplateInstance include(
            @RestPath long campaignId, @RestPath long id, @RestPath long holderId, @RestForm boolean shares) {
        return asDm(campaignId, id, dm -> keeping.include(dm, id, holderId, shares));
    }

    @POST
    @Path("{id}/items")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public TemplateInstance add(@RestPath long campaignId, @RestPath long id, MultivaluedMap<String, String> form) {
        return asDm(campaignId, id, dm -> commands.once(() -> keeping.add(dm, id, TypedPieces.from(form))));
    }

    @POST
    @Path("{id}/coins")
    public TemplateInstance changeCoins(
            @RestPath long campaignId,
            @RestPath long id,
            @RestForm @Nullable String coins,
            @RestForm boolean takeAway) {
        return asDm(campaignId, id, dm -> commands.once(() -> keeping.changeCoins(dm, id, coins, takeAway)));
    }

    @POST
    @Path("{id}/items/{stackId}/identify")
    public TemplateInstance identify(
            @RestPath long campaignId, @RestPath long id, @RestPath long stackId, @RestForm boolean identified) {
        return asDm(campaignId, id, dm -> keeping.identify(dm, id, stackId, identified));
    }

    @POST
    @Path("{id}/items/{stackId}/remove")
    public TemplateInstance remove(@RestPath long campaignId, @RestPath long id, @RestPath long stackId) {
        return asDm(campaignId, id, dm -> keeping.remove(dm, id, stackId));
    }

    @POST
    @Path("{id}/clear")
    public TemplateInstance clear(@RestPath long campaignId, @RestPath long id, @RestForm boolean toStash) {
        return asDm(campaignId, id, dm -> keeping.clear(dm, id, toStash));
    }

    private TemplateInstance asDm(long campaignId, long id, Consumer<Membership> change) {
        var dm = campaigns.dmOf(viewer, campaignId);
        change.accept(dm);
        return pile(dm, id);
    }

    private TemplateInstance pile(Membership member, long id) {
        long revision = live.revision(Campaigns.channel(member.campaignId()));
        var haul = hauls.read(member, id);
        return Templates.pile(member, revision, haul, hauls.shares(member, haul), carriers.of(member));
    }
}
