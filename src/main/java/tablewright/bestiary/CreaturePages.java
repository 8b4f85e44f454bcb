package tablewright.bestiary;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Markdown;
import tablewright.platform.api.Viewer;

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

    @Inject
    CreatureTexts texts;

    @CheckedTemplate(basePath = "bestiary")
    static class Templates {
        static native TemplateInstance creatures(Membership membership, CreatureList list);

        static native TemplateInstance creature(
                Membership membership, CreatureSheet whole, CreatureSheet view, @Nullable RawString text);

        static native TemplateInstance draft(Membership membership, CreatureSheet view);

        static native TemplateInstance fragment(Membership membership, @Nullable CreatureSheet view);
    }

    @GET
    public TemplateInstance list(@RestPath long id, @BeanParam TypedSearch search) {
        var dm = campaigns.dmOf(viewer, id);
        return Templates.creatures(dm, sheets.search(dm, search, CreatureList.PAGE));
    }

    @GET
    @Path("{key}")
    public TemplateInstance statBlock(
            @RestPath long id, @RestPath String key, @RestQuery @DefaultValue("") String form) {
        var dm = campaigns.dmOf(viewer, id);
        var whole = sheets.one(dm, key);
        var view = whole.inForm(form);
        var text = texts.of(id, view.creature().key());
        return Templates.creature(dm, whole, view, text.isEmpty() ? null : Markdown.html(text));
    }

    /** For other pages to load. A fight can outlast its creature, so a missing one is a notice and no error. */
    @GET
    @Path("{key}/stat-block")
    public TemplateInstance fragment(
            @RestPath long id, @RestPath String key, @RestQuery @DefaultValue("") String form) {
        var dm = campaigns.dmOf(viewer, id);
        return Templates.fragment(
                dm, sheets.find(dm, key).map(it -> it.inForm(form)).orElse(null));
    }
}
