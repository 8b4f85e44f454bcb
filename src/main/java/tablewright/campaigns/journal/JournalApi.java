package tablewright.campaigns.journal;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;

/** The journal for scripts and bots. */
@Path("/api/campaigns/{id}/journal")
@Produces(MediaType.APPLICATION_JSON)
public class JournalApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Notes notes;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @GET
    @Operation(summary = "The notes that the caller may read, the latest date first")
    public Notes.Found search(
            @RestPath long id,
            @RestQuery @Nullable String q,
            @RestQuery @Nullable String subject,
            @RestQuery @Nullable String page) {
        return notes.search(campaigns.memberOf(viewer, id), q, subject, page);
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Write a note")
    public Note write(@RestPath long id, TypedNote note) {
        var dm = campaigns.dmOf(viewer, id);
        return notes.read(dm, notes.keyOf(commands.once(() -> notes.write(dm, note))));
    }

    @GET
    @Path("{key}")
    @Operation(summary = "One note")
    public Note one(@RestPath long id, @RestPath String key) {
        return notes.read(campaigns.memberOf(viewer, id), key);
    }

    @PUT
    @Path("{key}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Replace a note")
    public Note edit(@RestPath long id, @RestPath String key, TypedNote note) {
        notes.edit(campaigns.dmOf(viewer, id), key, note);
        return one(id, key);
    }

    @DELETE
    @Path("{key}")
    @Operation(summary = "Delete a note")
    public void delete(@RestPath long id, @RestPath String key) {
        notes.delete(campaigns.dmOf(viewer, id), key);
    }
}
