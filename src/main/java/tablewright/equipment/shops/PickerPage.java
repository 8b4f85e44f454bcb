package tablewright.equipment.shops;

import tablewright.rules.gear.Amounts;
import tablewright.equipment.api.CampaignItems;
import tablewright.campaigns.api.Campaigns;
import tablewright.equipment.api.Catalog;
import io.quarkus.qute.CheckedTemplate;
import tablewright.platform.api.Fields;
import jakarta.ws.rs.GET;
import jakarta.inject.Inject;
import tablewright.equipment.api.Item;
import java.util.List;
import jakarta.ws.rs.core.MediaType;
import tablewright.campaigns.api.Membership;
import org.jspecify.annotations.Nullable;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import io.quarkus.qute.TemplateInstance;
import tablewright.platform.api.Viewer;

/** The matches of the DM's search for an item to add to a shop or to loot. */
@Path("/campaigns/{campaignId}/item-picker")
@Produces(MediaType.TEXT_HTML)
public class PickerPage {
    private static final int MOST_MATCHES = 20;

    @Inject
    Campaigns campaigns;

    @Inject
    Catalog catalog;

    @Inject
    Viewer viewer;

    record Match(Item item, boolean noSecret) {
        public String price() {
            return Amounts.price(item.costCopper());
        }
    }

    @CheckedTemplate(basePath = "equipment/shops")
    static class Templates {
        static native TemplateInstance matches(Membership membership, List<Match> matches);
    }

    /** With {@code magic}, that magic item on each base that suits it. */
    @GET
    public TemplateInstance matches(
            @RestPath long campaignId, @RestQuery @Nullable String q, @RestQuery @Nullable String magic) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var items = catalog.of(dm);
        var found = magic == null
                ? items.search(Fields.optionalText("The search", q, 100), true, MOST_MATCHES)
                : onEachBase(items.get(magic), items);
        return Templates.matches(dm, found.stream().map(it -> new Match(it, items.isNoSecret(it.key()))).toList());
    }

    private static List<Item> onEachBase(Item magic, CampaignItems items) {
        return items.basesFor(magic).stream().map(base -> items.onBase(magic, base)).toList();
    }
}
