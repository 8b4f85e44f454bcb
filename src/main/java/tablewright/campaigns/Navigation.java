package tablewright.campaigns;

import io.quarkus.qute.TemplateExtension;
import java.util.ArrayList;
import java.util.List;
import tablewright.campaigns.api.Membership;
import tablewright.rules.RuleBook;

/** What any template can ask of a membership: its addresses, the links of its header, and the name of its rules. */
@TemplateExtension
final class Navigation {
    private Navigation() {}

    record Link(String label, String path, boolean coversSubpages) {
        public boolean isCurrent(String page) {
            return page.equals(path) || (coversSubpages && page.startsWith(path + "/"));
        }
    }

    static String home(Membership membership) {
        return homeOf(membership.campaignId());
    }

    static String page(Membership membership, String rest) {
        return home(membership) + rest;
    }

    static String rulesName(Membership membership) {
        return RuleBook.describe(membership.rules());
    }

    static List<Link> links(Membership membership) {
        var home = home(membership);
        var links = new ArrayList<Link>();
        links.add(new Link("Home", home, false));
        links.add(new Link("Characters", home + "/characters", true));
        if (membership.isDm()) {
            links.add(new Link("Encounters", home + "/encounters", true));
            links.add(new Link("Creatures", home + "/creatures", true));
        }
        links.add(new Link("Inventory", home + "/inventories", true));
        links.add(new Link("Equipment", home + "/items", true));
        links.add(new Link("Rulebook", home + "/rulebook", true));
        links.add(new Link("People", home + "/people", true));
        return links;
    }

    static String homeOf(long campaignId) {
        return "/campaigns/" + campaignId;
    }
}
