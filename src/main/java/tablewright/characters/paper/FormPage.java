package tablewright.characters.paper;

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
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.characters.Hero;
import tablewright.characters.Party;
import tablewright.characters.StoredFacts;
import tablewright.equipment.api.Catalog;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** Typing in a paper character, and editing it. */
@Path("/campaigns/{campaignId}/characters")
@Produces(MediaType.TEXT_HTML)
public class FormPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Party party;

    @Inject
    PaperCharacters characters;

    @Inject
    Catalog catalog;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "characters")
    static class Templates {
        static native TemplateInstance form(Membership membership, FormView form);
    }

    @GET
    @Path("new")
    public TemplateInstance blank(@RestPath long campaignId) {
        var list = Hero.listPath(campaignId);
        var membership = campaigns.memberOf(viewer, campaignId);
        return Templates.form(
                membership,
                new FormView(
                        list + "/new",
                        list,
                        null,
                        false,
                        PaperForm.blank(),
                        Wardrobe.forNew(catalog, membership),
                        Rulesets.of(membership.rules())));
    }

    @POST
    @Path("new")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response create(@RestPath long campaignId, MultivaluedMap<String, String> fields) {
        var author = campaigns.memberOf(viewer, campaignId);
        var form = new PaperForm(fields);
        long id = commands.once(() -> characters.create(author, form.sheet(), form.coins()));
        return visit.redirect(Hero.listPath(campaignId) + "/" + id);
    }

    @GET
    @Path("{id}/edit")
    public TemplateInstance edit(@RestPath long campaignId, @RestPath long id) {
        var membership = campaigns.memberOf(viewer, campaignId);
        var hero = party.controlledBy(membership, id);
        hero.requireOutOfFight("edited");
        var form = new FormView(
                hero.path() + "/edit",
                hero.path(),
                hero.version(),
                !hero.facts().build().isPaper(),
                StoredFacts.asTyped(hero.facts()),
                Wardrobe.of(catalog, membership, hero),
                hero.rules());
        return Templates.form(membership, form);
    }

    @POST
    @Path("{id}/edit")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response replace(@RestPath long campaignId, @RestPath long id, MultivaluedMap<String, String> fields) {
        var form = new PaperForm(fields);
        characters.replace(campaigns.memberOf(viewer, campaignId), id, form.version(), form.sheet());
        return visit.redirect(Hero.listPath(campaignId) + "/" + id);
    }
}
