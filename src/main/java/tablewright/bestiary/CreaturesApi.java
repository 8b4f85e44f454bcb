package tablewright.bestiary;

import com.fasterxml.jackson.databind.JsonNode;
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
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;

/** The bestiary for a DM's scripts and bots. */
@Path("/api/campaigns/{id}/creatures")
@Produces(MediaType.APPLICATION_JSON)
public class CreaturesApi {
    private static final int MOST_RESULTS = 1000;

    @Inject
    Campaigns campaigns;

    @Inject
    CreatureSheets sheets;

    @Inject
    OwnCreatures own;

    @Inject
    Drafts drafts;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** A creature as it is written, in plain 5e. A built-in one has no version. */
    public record EntryJson(String key, @Nullable Long version, ObjectNode entry) {}

    /** With {@code copyOf}, each field of the entry takes the place of that creature's. */
    public record NewCreature(
            @Nullable String copyOf, @Nullable ObjectNode entry) {}

    public record ChangedCreature(
            @Nullable Long version, @Nullable ObjectNode entry) {}

    @GET
    @Operation(summary = "Creatures that match words of a name, type or size, and the filters; best first")
    public List<CreatureJson> search(
            @RestPath long id, @BeanParam TypedSearch search, @RestQuery @Nullable String limit) {
        var dm = campaigns.dmOf(viewer, id);
        int most =
                Fields.optionalWholeNumber("The limit", limit, 1, MOST_RESULTS).orElse(MOST_RESULTS);
        return sheets.search(dm, search, most).rows().stream()
                .map(CreatureJson::listed)
                .toList();
    }

    @GET
    @Path("{key}")
    @Operation(summary = "A creature, with its numbers under the campaign's rules")
    public CreatureJson one(@RestPath long id, @RestPath String key) {
        return CreatureJson.of(sheets.one(campaigns.dmOf(viewer, id), key));
    }

    @GET
    @Path("{key}/entry")
    @Operation(summary = "A creature as it is written, with the version that a change must name")
    public EntryJson entry(@RestPath long id, @RestPath String key) {
        campaigns.dmOf(viewer, id);
        return json(id, key);
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Write a creature of the campaign's own, or copy one")
    public EntryJson create(@RestPath long id, NewCreature body) {
        var dm = campaigns.dmOf(viewer, id);
        var original = body.copyOf();
        var changes = body.entry();
        var typed = original == null ? given(changes) : drafts.copyOf(id, original);
        if (original != null && changes != null) typed.setAll(changes);
        var entry = read(dm, typed);
        return json(id, own.keyOf(commands.once(() -> own.create(id, entry))));
    }

    @PUT
    @Path("{key}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Replace one of the campaign's own creatures, given the version that was read")
    public EntryJson replace(@RestPath long id, @RestPath String key, ChangedCreature body) {
        var dm = campaigns.dmOf(viewer, id);
        var version = body.version();
        if (version == null) throw Refusal.badInput("The version that you read is required.");
        return json(id, own.replace(id, key, version, read(dm, given(body.entry()))));
    }

    @DELETE
    @Path("{key}")
    @Operation(summary = "Delete one of the campaign's own creatures, unless an encounter or a fight uses it")
    public void delete(@RestPath long id, @RestPath String key) {
        campaigns.dmOf(viewer, id);
        own.delete(id, key);
    }

    private CreatureEntry read(Membership dm, JsonNode typed) {
        try {
            return drafts.read(dm, typed);
        } catch (Notation.Unreadable unreadable) {
            throw Refusal.badInput(String.valueOf(unreadable.getMessage()));
        }
    }

    private static ObjectNode given(@Nullable ObjectNode entry) {
        if (entry == null) throw Refusal.badInput("The entry is required.");
        return entry;
    }

    private EntryJson json(long id, String key) {
        var stored = own.written(id, key);
        return new EntryJson(stored.key(), stored.version(), CreatureFormat.tree(stored.entry()));
    }
}
