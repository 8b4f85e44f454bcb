package tablewright.characters.casting;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Hero;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** Casting from the sheet, and the page on which a character prepares and learns spells. */
@Path("/campaigns/{campaignId}/characters/{id}/spells")
@Produces(MediaType.TEXT_HTML)
public class CastingPages {
    @Inject
    Campaigns campaigns;

    @Inject
    Studies studies;

    @Inject
    CastScene casting;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "characters/casting")
    static class Templates {
        static native TemplateInstance choices(Membership membership, Repertoire repertoire);
    }

    @GET
    public TemplateInstance page(@RestPath long campaignId, @RestPath long id) {
        var member = campaigns.memberOf(viewer, campaignId);
        return Templates.choices(member, studies.of(member, id));
    }

    @POST
    @Path("cast")
    public void cast(@RestPath long campaignId, @RestPath long id, @RestForm @DefaultValue("") String spell) {
        var member = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> casting.start(member, id, spell));
    }

    @POST
    @Path("material")
    public void buy(@RestPath long campaignId, @RestPath long id, @RestForm @DefaultValue("") String spell) {
        var member = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> studies.buyMaterial(member, id, spell));
    }

    @POST
    @Path("choose")
    public Response choose(
            @RestPath long campaignId,
            @RestPath long id,
            @RestForm long version,
            @RestForm @DefaultValue("") String choice,
            @RestForm List<String> spell) {
        var member = campaigns.memberOf(viewer, campaignId);
        return once(campaignId, id, () -> studies.choose(member, id, version, choice, spell));
    }

    @POST
    @Path("copy")
    public Response copy(@RestPath long campaignId, @RestPath long id, @RestForm @Nullable String spell) {
        var member = campaigns.memberOf(viewer, campaignId);
        return once(campaignId, id, () -> studies.copy(member, id, spell));
    }

    @POST
    @Path("grant")
    public Response grant(
            @RestPath long campaignId,
            @RestPath long id,
            @RestForm @Nullable String spell,
            @RestForm("class") @DefaultValue("") String classKey) {
        var dm = campaigns.dmOf(viewer, campaignId);
        return once(campaignId, id, () -> studies.grant(dm, id, spell, classKey));
    }

    @POST
    @Path("forget")
    public Response forget(@RestPath long campaignId, @RestPath long id, @RestForm @DefaultValue("") String spell) {
        var member = campaigns.memberOf(viewer, campaignId);
        return once(campaignId, id, () -> studies.forget(member, id, spell));
    }

    private Response once(long campaignId, long id, Runnable change) {
        commands.once(() -> {
            change.run();
            return id;
        });
        return visit.redirect(Hero.listPath(campaignId) + "/" + id + "/spells");
    }
}
