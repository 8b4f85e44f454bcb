package tablewright.equipment.shops;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Item;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;
import tablewright.rules.gear.Amounts;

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

    /** One that is {@code open} leads to a further choice: of a base for its magic, or of a spell. */
    record Match(Item item, boolean noSecret, boolean open) {
        public String price() {
            return Amounts.price(item.costCopper());
        }
    }

    @CheckedTemplate(basePath = "equipment/shops")
    static class Templates {
        static native TemplateInstance matches(Membership membership, List<Match> matches);
    }

    /** With {@code magic}, that magic item on each base that suits it, or that scroll with each spell. */
    @GET
    public TemplateInstance matches(
            @RestPath long campaignId, @RestQuery @Nullable String q, @RestQuery @Nullable String magic) {
        var dm = campaigns.dmOf(viewer, campaignId);
        var items = catalog.of(dm);
        var found = magic == null
                ? items.search(Fields.optionalText("The search", q, 100), true, MOST_MATCHES)
                : onEachBase(items.get(magic), items);
        return Templates.matches(
                dm,
                found.stream()
                        .map(it -> new Match(
                                it,
                                items.isNoSecret(it.key()),
                                it.needsBase() || !items.scrollsFrom(it).isEmpty()))
                        .toList());
    }

    private static List<Item> onEachBase(Item magic, CampaignItems items) {
        return Stream.concat(
                        items.basesFor(magic).stream().map(base -> items.onBase(magic, base)),
                        items.scrollsFrom(magic).stream().map(items::get))
                .toList();
    }
}
