package tablewright.characters;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.TypedCharacter;
import tablewright.characters.paper.PaperCharacters;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;

/** One character for scripts and bots. */
@Path("/api/characters/{id}")
@Produces(MediaType.APPLICATION_JSON)
public class CharacterApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Party party;

    @Inject
    CharacterBook characters;

    @Inject
    PaperCharacters paper;

    @Inject
    Casting casting;

    @Inject
    Upkeep upkeep;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    public record Replacement(
            @Nullable Long version, @Nullable TypedCharacter paper) {}

    public record Assignment(@Nullable Long accountId) {}

    /** {@code quantity} counts single pieces, and {@code inside} is the id of a container's stack. */
    public record Gift(
            @Nullable String item,
            @Nullable String quantity,
            @Nullable Long inside) {}

    public record Given(long id) {}

    @GET
    @Operation(summary = "A character under its campaign's rules, for its player and the DM")
    public CharacterJson one(@RestPath long id) {
        var membership = membershipFor(id);
        return CharacterJson.of(party.controlledBy(membership, id), membership);
    }

    @PUT
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Replace a character's paper sheet, given the version that was read")
    public CharacterJson replace(@RestPath long id, Replacement request) {
        var editor = membershipFor(id);
        if (request.version() == null || request.paper() == null) {
            throw Refusal.badInput("Send both “version” and “paper”, as a GET of this character gives them.");
        }
        paper.replace(editor, id, request.version(), request.paper());
        return one(id);
    }

    @DELETE
    @Operation(summary = "Delete a character (DM only)")
    public void delete(@RestPath long id) {
        characters.delete(campaigns.dmOf(viewer, membershipFor(id).campaignId()), id);
    }

    @POST
    @Path("hit-points")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Change hit points, effects or XP, or rest; docs/api.md lists the kinds of change")
    public CharacterJson changeHitPoints(@RestPath long id, SheetChange change) {
        var actor = membershipFor(id);
        return one(commands.once(() -> {
            upkeep.change(actor, id, change);
            return id;
        }));
    }

    @PUT
    @Path("player")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Choose who plays a character, or nobody; a player can only claim or give up one")
    public CharacterJson.Summary assign(@RestPath long id, Assignment request) {
        var actor = membershipFor(id);
        casting.assign(actor, id, request.accountId());
        return CharacterJson.Summary.of(party.get(actor.campaignId(), id), actor);
    }

    @POST
    @Path("items")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Give a character pieces of a catalog item, free (DM only)")
    public Given give(@RestPath long id, Gift gift) {
        var dm = campaigns.dmOf(viewer, membershipFor(id).campaignId());
        var goods =
                Goods.of(Fields.text("The item", gift.item(), Item.LONGEST_KEY).toLowerCase(Locale.ROOT));
        int quantity = Fields.optionalWholeNumber("The quantity", gift.quantity(), 1, Stack.MOST_PIECES)
                .orElse(1);
        return new Given(commands.once(() -> characters.give(dm, id, goods, quantity, gift.inside())));
    }

    /** A stranger is told the same as for a character that does not exist. */
    public Membership membershipFor(long id) {
        long campaignId = party.row(id).orElseThrow(Party::noSuchCharacter).campaignId();
        try {
            return campaigns.memberOf(viewer, campaignId);
        } catch (Refusal stranger) {
            throw Party.noSuchCharacter();
        }
    }
}
