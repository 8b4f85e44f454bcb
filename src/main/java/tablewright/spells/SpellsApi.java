package tablewright.spells;

import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Rulesets;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.rules.content.spell.Spell;
import tablewright.spells.api.SpellCard;
import tablewright.spells.api.SpellList;
import tablewright.spells.api.Spells;

/** The spells, for scripts and bots. */
@Path("/api/campaigns/{id}/spells")
@Produces(MediaType.APPLICATION_JSON)
public class SpellsApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Spells spells;

    @Inject
    OwnSpells own;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** A spell as it is written, in plain 5e. A built-in one has no version. */
    public record SpellEntry(String key, @Nullable Long version, ObjectNode entry) {}

    /** With {@code copyOf}, each field of the entry takes the place of that spell's. */
    public record NewSpell(
            @Nullable String copyOf, @Nullable ObjectNode entry) {}

    /** {@code version} is the one that was read. */
    public record ChangedSpell(
            @Nullable Long version, @Nullable ObjectNode entry) {}

    @GET
    @Operation(summary = "Spells that match words of a name or a damage type, and the filters")
    public List<SpellJson> search(@RestPath long id, @BeanParam SpellSearch search) {
        var member = campaigns.memberOf(viewer, id);
        return search.in(spells.of(id), member).stream().map(SpellJson::of).toList();
    }

    @GET
    @Path("{key}")
    @Operation(summary = "A spell, as it works under the campaign's rules")
    public SpellJson one(@RestPath long id, @RestPath String key) {
        var rules = Rulesets.of(campaigns.memberOf(viewer, id).rules());
        return SpellJson.of(SpellCard.of(spells.of(id).get(key), rules.sheetRules()));
    }

    @GET
    @Path("{key}/entry")
    @Operation(summary = "A spell as it is written, with the version that a change must name")
    public SpellEntry entry(@RestPath long id, @RestPath String key) {
        campaigns.dmOf(viewer, id);
        var spell = spells.of(id).get(key);
        return SpellList.isOwn(spell) ? stored(id, key) : new SpellEntry(spell.key(), null, SpellFormat.entry(spell));
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Write a spell of the campaign's own, or copy one")
    public SpellEntry create(@RestPath long id, NewSpell body) {
        campaigns.dmOf(viewer, id);
        var original = body.copyOf();
        var changes = body.entry();
        var entry = original == null ? changes : SpellFormat.copy(spells.of(id).get(original));
        if (entry != null && changes != null) entry.setAll(changes);
        var spell = read(entry);
        return stored(id, own.keyOf(id, commands.once(() -> own.create(id, spell))));
    }

    @PUT
    @Path("{key}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Replace one of the campaign's own spells, given the version that was read")
    public SpellEntry replace(@RestPath long id, @RestPath String key, ChangedSpell body) {
        campaigns.dmOf(viewer, id);
        var version = body.version();
        if (version == null) throw Refusal.badInput("The version that you read is required.");
        return stored(id, own.replace(id, key, version, read(body.entry())));
    }

    @DELETE
    @Path("{key}")
    @Operation(summary = "Delete one of the campaign's own spells, unless a character or a creature has it")
    public void delete(@RestPath long id, @RestPath String key) {
        campaigns.dmOf(viewer, id);
        own.delete(id, key);
    }

    private static Spell read(@Nullable ObjectNode entry) {
        if (entry == null) throw Refusal.badInput("The entry is required.");
        try {
            return SpellFormat.typed(entry);
        } catch (Notation.Unreadable unreadable) {
            throw Refusal.badInput(String.valueOf(unreadable.getMessage()));
        }
    }

    private SpellEntry stored(long id, String key) {
        var written = own.editable(id, key);
        return new SpellEntry(written.spell().key(), written.version(), SpellFormat.entry(written.spell()));
    }
}
