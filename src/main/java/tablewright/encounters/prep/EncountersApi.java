package tablewright.encounters.prep;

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
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.encounters.maps.Backdrop;
import tablewright.encounters.maps.MapImages;
import tablewright.encounters.maps.Picture;
import tablewright.platform.api.Commands;
import tablewright.platform.api.LargeBody;
import tablewright.platform.api.Viewer;

/** Prepared encounters for scripts and bots. Every call is for the DM only. */
@Path("/api/campaigns/{campaignId}/encounters")
@Produces(MediaType.APPLICATION_JSON)
public class EncountersApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Plans plans;

    @Inject
    Encounters encounters;

    @Inject
    Kickoff kickoff;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    MapEdits maps;

    @Inject
    MapImages images;

    public record StartedFight(long fightId) {}

    @GET
    @Operation(summary = "The campaign's prepared encounters, newest first")
    public List<EncounterJson> list(@RestPath long campaignId) {
        return plans.of(campaigns.dmOf(viewer, campaignId), Integer.MAX_VALUE).stream()
                .map(EncounterJson::of)
                .toList();
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Prepare an encounter")
    public EncounterJson create(@RestPath long campaignId, TypedEncounter encounter) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return EncounterJson.of(plans.get(dm, commands.once(() -> encounters.create(dm, encounter))));
    }

    @GET
    @Path("{id}")
    @Operation(summary = "A prepared encounter")
    public EncounterJson one(@RestPath long campaignId, @RestPath long id) {
        return EncounterJson.of(plans.get(campaigns.dmOf(viewer, campaignId), id));
    }

    @PUT
    @Path("{id}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Replace an encounter, given the version that was read")
    public EncounterJson replace(@RestPath long campaignId, @RestPath long id, TypedEncounter encounter) {
        return EncounterJson.of(encounters.replace(campaigns.dmOf(viewer, campaignId), id, encounter));
    }

    @DELETE
    @Path("{id}")
    @Operation(summary = "Delete an encounter; fights started from it stay")
    public void delete(@RestPath long campaignId, @RestPath long id) {
        encounters.delete(campaigns.dmOf(viewer, campaignId), id);
    }

    @POST
    @Path("{id}/start")
    @Operation(summary = "Start a fight from an encounter")
    public StartedFight start(@RestPath long campaignId, @RestPath long id) {
        return new StartedFight(kickoff.start(campaigns.dmOf(viewer, campaignId), id));
    }

    @POST
    @Path("{id}/copy")
    @Operation(summary = "Copy an encounter, with its map")
    public EncounterJson copy(@RestPath long campaignId, @RestPath long id) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return EncounterJson.of(plans.get(dm, commands.once(() -> encounters.copy(dm, id))));
    }

    @DELETE
    @Path("{id}/map")
    @Operation(summary = "Take an encounter's map away")
    public EncounterJson deleteMap(@RestPath long campaignId, @RestPath long id) {
        return EncounterJson.of(maps.remove(campaigns.dmOf(viewer, campaignId), id));
    }

    @POST
    @Path("{id}/map/upload")
    @LargeBody(megabytes = Picture.MOST_MEGABYTES)
    @Consumes({"image/*", MediaType.APPLICATION_OCTET_STREAM})
    @Operation(summary = "Set the background image from the bytes of a PNG, JPEG or WebP file")
    public EncounterJson upload(@RestPath long campaignId, @RestPath long id, byte[] file) {
        return EncounterJson.of(maps.setImage(campaigns.dmOf(viewer, campaignId), id, Picture.read(file)));
    }

    @GET
    @Path("{id}/map/image")
    @Produces("image/jpeg")
    @Operation(summary = "The background image")
    public byte[] image(@RestPath long campaignId, @RestPath long id) {
        var backdrop = plans.get(campaigns.dmOf(viewer, campaignId), id).backdrop();
        return images.jpeg(campaignId, backdrop.map(Backdrop::image).orElse(""), true);
    }

    @DELETE
    @Path("{id}/map/image")
    @Operation(summary = "Take the background image away")
    public EncounterJson deleteImage(@RestPath long campaignId, @RestPath long id) {
        return EncounterJson.of(maps.removeImage(campaigns.dmOf(viewer, campaignId), id));
    }
}
