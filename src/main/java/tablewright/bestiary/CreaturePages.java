package tablewright.bestiary;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Viewer;
import tablewright.rules.RuleBook;
import tablewright.rules.sheet.SheetRules;

/** The DM's list of creatures, and their stat blocks. */
@Path("/campaigns/{id}/creatures")
@Produces(MediaType.TEXT_HTML)
public class CreaturePages {
    @Inject
    Campaigns campaigns;

    @Inject
    CreatureSheets sheets;

    @Inject
    Viewer viewer;

    @CheckedTemplate(basePath = "bestiary")
    static class Templates {
        static native TemplateInstance creatures(
                Membership membership, String query, int longestQuery, SheetRules rules, List<CreatureSheet> found);

        static native TemplateInstance creature(Membership membership, CreatureSheet view);
    }

    @GET
    public TemplateInstance list(@RestPath long id, @RestQuery @DefaultValue("") String q) {
        var dm = campaigns.dmOf(viewer, id);
        return Templates.creatures(
                dm,
                q,
                CreatureQuery.MAX_LENGTH,
                RuleBook.assemble(dm.rules()).sheetRules(),
                sheets.search(dm, q, Integer.MAX_VALUE));
    }

    @GET
    @Path("{key}")
    public TemplateInstance statBlock(@RestPath long id, @RestPath String key) {
        var dm = campaigns.dmOf(viewer, id);
        return Templates.creature(dm, sheets.one(dm, key));
    }
}
