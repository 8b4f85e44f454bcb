package tablewright.characters.casting;

import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.characters.api.Happening;
import tablewright.characters.api.Scenes;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;
import tablewright.rules.build.Decision;
import tablewright.rules.paper.Resource;

/** A character's spells, for scripts and bots. */
@Path("/api/campaigns/{campaignId}/characters/{id}/spells")
@Produces(MediaType.APPLICATION_JSON)
public class CastingApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Studies studies;

    @Inject
    CastScene casting;

    @Inject
    Scenes scenes;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** {@code ready} has the keys of all that it can cast. */
    public record CharacterSpells(long version, List<String> ready, List<Resource> slots, List<Decision> choices) {}

    /** {@code classKey} is read only when the DM grants it. */
    public record OneSpell(@Nullable String spell, @Nullable String classKey) {}

    /** {@code choice} is the id of one of the character's choices, such as {@code wizard.prepared}. */
    public record ChosenSpells(
            long version, @Nullable String choice, @Nullable List<@Nullable String> spells) {}

    @GET
    @Operation(summary = "What a character can cast, its slots, and its choices of spells")
    public CharacterSpells read(@RestPath long campaignId, @RestPath long id) {
        var repertoire = studies.of(campaigns.memberOf(viewer, campaignId), id);
        var view = new SpellsView(repertoire.hero().toSheet());
        return new CharacterSpells(
                repertoire.hero().version(),
                view.ready(),
                view.slots(),
                repertoire.decisions().toList());
    }

    @POST
    @Path("cast")
    @Operation(summary = "Cast a spell outside a fight; the answer has the questions that it waits for")
    public Happening cast(@RestPath long campaignId, @RestPath long id, OneSpell body) {
        var member = campaigns.memberOf(viewer, campaignId);
        return scenes.read(member, commands.once(() -> casting.start(member, id, keyOf(body))));
    }

    @POST
    @Path("choose")
    @Operation(summary = "Choose cantrips, or known, prepared or spellbook spells")
    public CharacterSpells choose(@RestPath long campaignId, @RestPath long id, ChosenSpells body) {
        var member = campaigns.memberOf(viewer, campaignId);
        var choice = Objects.requireNonNullElse(body.choice(), "");
        return after(
                campaignId, id, () -> studies.choose(member, id, body.version(), choice, Fields.given(body.spells())));
    }

    @POST
    @Path("copy")
    @Operation(summary = "Copy a spell into the spellbook, and pay for the inks")
    public CharacterSpells copy(@RestPath long campaignId, @RestPath long id, OneSpell body) {
        var member = campaigns.memberOf(viewer, campaignId);
        return after(campaignId, id, () -> studies.copy(member, id, body.spell()));
    }

    @POST
    @Path("grant")
    @Operation(summary = "As the DM, give a character any spell")
    public CharacterSpells grant(@RestPath long campaignId, @RestPath long id, OneSpell body) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var classKey = Objects.requireNonNullElse(body.classKey(), "");
        return after(campaignId, id, () -> studies.grant(dm, id, body.spell(), classKey));
    }

    @POST
    @Path("forget")
    @Operation(summary = "Give up a spell that was copied, learned or granted")
    public CharacterSpells forget(@RestPath long campaignId, @RestPath long id, OneSpell body) {
        var member = campaigns.memberOf(viewer, campaignId);
        return after(campaignId, id, () -> studies.forget(member, id, keyOf(body)));
    }

    @POST
    @Path("material")
    @Operation(summary = "Buy one casting's worth of a spell's costly material")
    public CharacterSpells buy(@RestPath long campaignId, @RestPath long id, OneSpell body) {
        var member = campaigns.memberOf(viewer, campaignId);
        return after(campaignId, id, () -> studies.buyMaterial(member, id, keyOf(body)));
    }

    private CharacterSpells after(long campaignId, long id, Runnable change) {
        commands.once(() -> {
            change.run();
            return id;
        });
        return read(campaignId, id);
    }

    private static String keyOf(OneSpell body) {
        return Objects.requireNonNullElse(body.spell(), "").strip().toLowerCase(Locale.ROOT);
    }
}
