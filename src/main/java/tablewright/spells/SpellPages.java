package tablewright.spells;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.equipment.api.OwnItems;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;
import tablewright.rules.items.Scrolls;
import tablewright.spells.api.SpellCard;
import tablewright.spells.api.SpellLevel;
import tablewright.spells.api.Spells;

/** The list of spells, each spell's page, and cards to print. Every member can read them. */
@Path("/campaigns/{id}/spells")
@Produces(MediaType.TEXT_HTML)
public class SpellPages {
    @Inject
    Campaigns campaigns;

    @Inject
    Spells spells;

    @Inject
    OwnItems items;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "spells")
    static class Templates {
        static native TemplateInstance spells(
                Membership membership, SpellSearch search, List<SpellLevel> levels, int count);

        static native TemplateInstance spell(Membership membership, SpellCard card);

        static native TemplateInstance fragment(SpellCard card);

        static native TemplateInstance cards(Membership membership, SpellSearch search, List<SpellLevel> levels);
    }

    @GET
    public TemplateInstance list(@RestPath long id, @BeanParam SpellSearch search) {
        var member = campaigns.memberOf(viewer, id);
        var found = search.in(spells.of(id), member);
        return Templates.spells(member, search, SpellLevel.group(found.stream()), found.size());
    }

    @GET
    @Path("cards")
    public TemplateInstance cards(@RestPath long id, @BeanParam SpellSearch search) {
        var member = campaigns.memberOf(viewer, id);
        return Templates.cards(member, search, SpellLevel.group(search.in(spells.of(id), member).stream()));
    }

    @GET
    @Path("{key}")
    public TemplateInstance one(@RestPath long id, @RestPath String key) {
        var member = campaigns.memberOf(viewer, id);
        return Templates.spell(member, card(member, key));
    }

    /** For other pages to load. */
    @GET
    @Path("{key}/card")
    public TemplateInstance fragment(@RestPath long id, @RestPath String key) {
        return Templates.fragment(card(campaigns.memberOf(viewer, id), key));
    }

    @POST
    @Path("{key}/scroll")
    public Response scroll(@RestPath long id, @RestPath String key) {
        var dm = campaigns.dmOf(viewer, id);
        var spell = card(dm, key).spell();
        var item = items.copy(dm, Scrolls.blankFor(spell), Scrolls.nameOf(spell), Scrolls.of(spell));
        return visit.redirect("/campaigns/" + id + "/items/" + item);
    }

    private SpellCard card(Membership member, String key) {
        return SpellCard.of(
                spells.of(member.campaignId()).get(key),
                Rulesets.of(member.rules()).sheetRules());
    }
}
