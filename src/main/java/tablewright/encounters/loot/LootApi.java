package tablewright.encounters.loot;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.TypedPieces;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;

/** Gathered loot for scripts and bots. Players read revealed loot, take from it and split its coins. */
@Path("/api/campaigns/{campaignId}/loot")
@Produces(MediaType.APPLICATION_JSON)
public class LootApi {
    private static final int LONGEST_NAME = 80;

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
    Commands commands;

    @Inject
    Viewer viewer;

    public record NewLoot(@Nullable String name) {}

    public record Revealing(boolean revealed) {}

    public record Taking(@Nullable Long holder, @Nullable String quantity) {}

    public record Inclusion(boolean shares) {}

    public record CoinChange(@Nullable String coins, boolean takeAway) {}

    public record Identifying(boolean identified) {}

    public record Clearing(boolean toStash) {}

    @GET
    @Operation(summary = "The loot that has something left; for a player, what is revealed")
    public List<LootJson> list(@RestPath long campaignId) {
        var member = campaigns.memberOf(viewer, campaignId);
        return hauls.of(member).stream()
                .map(haul -> LootJson.of(haul, member, null))
                .toList();
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Make an empty, hidden pile of loot")
    public LootJson create(@RestPath long campaignId, NewLoot loot) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return read(
                dm,
                commands.once(
                        () -> gathering.lay(dm, Fields.text("The name", loot.name(), LONGEST_NAME), Hoard.EMPTY)));
    }

    @POST
    @Path("fights/{fightId}")
    @Operation(summary = "Gather the loot of a fight that is over; calling it again adds nothing twice")
    public LootJson gather(@RestPath long campaignId, @RestPath long fightId) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return read(dm, gathering.gather(dm, fightId));
    }

    @GET
    @Path("{id}")
    @Operation(summary = "A pile of loot")
    public LootJson one(@RestPath long campaignId, @RestPath long id) {
        return read(campaigns.memberOf(viewer, campaignId), id);
    }

    @POST
    @Path("{id}/items/{stackId}/take")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Take pieces of a stack")
    public LootJson take(@RestPath long campaignId, @RestPath long id, @RestPath long stackId, Taking taking) {
        var member = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> sharing.take(member, id, stackId, taking.holder(), taking.quantity()));
        return read(member, id);
    }

    @POST
    @Path("{id}/split")
    @Operation(summary = "Split the coins evenly, with the remainder to the stash")
    public LootJson split(@RestPath long campaignId, @RestPath long id) {
        var member = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> sharing.split(member, id));
        return read(member, id);
    }

    @POST
    @Path("{id}/reveal")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Reveal loot to the players, or hide it again")
    public LootJson reveal(@RestPath long campaignId, @RestPath long id, Revealing revealing) {
        return asDm(campaignId, id, dm -> keeping.reveal(dm, id, revealing.revealed()));
    }

    @POST
    @Path("{id}/sharers/{holderId}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Say whether a character gets a share of the coins")
    public LootJson include(
            @RestPath long campaignId, @RestPath long id, @RestPath long holderId, Inclusion inclusion) {
        return asDm(campaignId, id, dm -> keeping.include(dm, id, holderId, inclusion.shares()));
    }

    @POST
    @Path("{id}/items")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Add an item to loot")
    public LootJson add(@RestPath long campaignId, @RestPath long id, TypedPieces pieces) {
        return asDm(campaignId, id, dm -> commands.once(() -> keeping.add(dm, id, pieces)));
    }

    @POST
    @Path("{id}/coins")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Add coins to loot, or take some away")
    public LootJson changeCoins(@RestPath long campaignId, @RestPath long id, CoinChange change) {
        return asDm(
                campaignId,
                id,
                dm -> commands.once(() -> keeping.changeCoins(dm, id, change.coins(), change.takeAway())));
    }

    @POST
    @Path("{id}/items/{stackId}/identify")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Say whether players are told what a stack is")
    public LootJson identify(
            @RestPath long campaignId, @RestPath long id, @RestPath long stackId, Identifying identifying) {
        return asDm(campaignId, id, dm -> keeping.identify(dm, id, stackId, identifying.identified()));
    }

    @POST
    @Path("{id}/items/{stackId}/remove")
    @Operation(summary = "Remove a stack from loot")
    public LootJson remove(@RestPath long campaignId, @RestPath long id, @RestPath long stackId) {
        return asDm(campaignId, id, dm -> keeping.remove(dm, id, stackId));
    }

    @POST
    @Path("{id}/clear")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Send what is left to the stash, or leave it behind")
    public LootJson clear(@RestPath long campaignId, @RestPath long id, Clearing clearing) {
        return asDm(campaignId, id, dm -> keeping.clear(dm, id, clearing.toStash()));
    }

    private LootJson asDm(long campaignId, long id, Consumer<Membership> change) {
        var dm = campaigns.dmOf(viewer, campaignId);
        change.accept(dm);
        return read(dm, id);
    }

    private LootJson read(Membership member, long id) {
        var haul = hauls.read(member, id);
        return LootJson.of(
                haul,
                member,
                hauls.shares(member, haul).sharers().stream().map(Holder::id).toList());
    }
}
