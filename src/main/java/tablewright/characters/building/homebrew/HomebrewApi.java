package tablewright.characters.building.homebrew;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.form.Editor;

/** A campaign's homebrew for scripts. */
@Path("/api/campaigns/{id}/homebrew")
@Produces(MediaType.APPLICATION_JSON)
public class HomebrewApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Homebrew homebrew;

    @Inject
    Brewery brewery;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    public record BrewJson(String key, long version, JsonNode entry) {
        static BrewJson of(Homebrew.Stored stored) {
            return new BrewJson(stored.key(), stored.version(), Notation.tree(stored.brew()));
        }
    }

    @GET
    @Operation(summary = "The campaign's own races, subclasses, backgrounds, feats and features (DM only)")
    public List<BrewJson> list(@RestPath long id) {
        campaigns.dmOf(viewer, id);
        return homebrew.all(id).stream().map(BrewJson::of).toList();
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Add a race, subclass, background, feat or feature (DM only)")
    public BrewJson add(@RestPath long id, JsonNode entry) {
        var dm = campaigns.dmOf(viewer, id);
        return readably(() ->
                BrewJson.of(homebrew.get(id, homebrew.keyOf(commands.once(() -> brewery.add(dm, read(entry)))))));
    }

    @PUT
    @Path("{key}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Replace an entry, given “version” and “entry” (DM only)")
    public BrewJson replace(@RestPath long id, @RestPath String key, JsonNode request) {
        var dm = campaigns.dmOf(viewer, id);
        int version = Fields.wholeNumber("The version", request.path("version").asText(), 0, Integer.MAX_VALUE);
        return readably(() -> {
            brewery.replace(dm, key, version, read(request.path("entry")));
            return BrewJson.of(homebrew.get(id, key));
        });
    }

    @DELETE
    @Path("{key}")
    @Operation(summary = "Delete an entry that no character has (DM only)")
    public void delete(@RestPath long id, @RestPath String key) {
        brewery.delete(campaigns.dmOf(viewer, id), key);
    }

    private static Brew read(JsonNode entry) {
        Editor.checkDepth(entry);
        return Notation.read(entry, Brew.class);
    }

    private static BrewJson readably(Supplier<BrewJson> work) {
        try {
            return work.get();
        } catch (Notation.Unreadable fault) {
            throw Refusal.badInput(String.valueOf(fault.getMessage()));
        }
    }
}
