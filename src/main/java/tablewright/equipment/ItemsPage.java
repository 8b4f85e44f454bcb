package tablewright.equipment;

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
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Viewer;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.Topic;

/** The catalog, with the columns that matter under the campaign's rules. */
@Path("/campaigns/{id}/items")
@Produces(MediaType.TEXT_HTML)
public class ItemsPage {
    private static final String SPEED_NOTE =
            "Speed 2/3 is one hand/two hands, and a lance's is the one on foot. STR is minimum/optimal. "
                    + "Fights do not apply the Strength requirements of weapons and armor; the DM does.";

    @Inject
    Campaigns campaigns;

    @Inject
    Items items;

    @Inject
    Viewer viewer;

    record Row(String name, List<Cell> cells) {}

    record Section(String title, String note, List<Row> rows) {
        public List<String> headings() {
            return rows.get(0).cells().stream().map(Cell::heading).toList();
        }
    }

    @CheckedTemplate(basePath = "equipment")
    static class Templates {
        static native TemplateInstance items(Membership membership, List<Section> sections);
    }

    @GET
    public TemplateInstance page(@RestPath long id) {
        var membership = campaigns.memberOf(viewer, id);
        var rules = membership.rules();
        var columns = new ItemColumns(rules);
        return Templates.items(
                membership,
                List.of(
                        new Section(
                                "Weapons",
                                columns.isSpeedVariant(Topic.DEFENSE) ? SPEED_NOTE : "",
                                rows(items.all(WeaponItem.class), columns)),
                        new Section(
                                "Armor",
                                RuleBook.chosen(rules, Topic.ARMOR).summary(),
                                rows(items.all(ArmorItem.class).sorted(ArmorItem.LIGHTEST_FIRST), columns)),
                        new Section(
                                "Shields",
                                RuleBook.chosen(rules, Topic.SHIELDS).summary(),
                                rows(items.all(ShieldItem.class).sorted(ShieldItem.FASTEST_FIRST), columns))));
    }

    private static List<Row> rows(Stream<? extends Item> items, ItemColumns columns) {
        return items.map(item -> new Row(item.name, item.cells(columns))).toList();
    }
}
