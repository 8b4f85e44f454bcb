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

    record Link(String label, String path, String rest) {
        public boolean isCurrent(String page) {
            return page.equals(path) || page.startsWith(path + "/");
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

    /** Those that are needed at the table. */
    static List<Link> links(Membership membership) {
        var links = new ArrayList<Link>();
        links.add(link(membership, "Characters", "/characters"));
        if (membership.isDm()) links.add(link(membership, "Encounters", "/encounters"));
        links.add(link(membership, "Inventory", "/inventories"));
        links.add(link(membership, "Downtime", "/downtime"));
        if (!membership.isDm()) links.add(link(membership, "Journal", "/journal"));
        return links;
    }

    /** Those for looking things up, which a narrow window folds into the menu. */
    static List<Link> referenceLinks(Membership membership) {
        var links = new ArrayList<Link>();
        if (membership.isDm()) {
            links.add(link(membership, "Journal", "/journal"));
            links.add(link(membership, "Creatures", "/creatures"));
        }
        links.add(link(membership, "Equipment", "/items"));
        links.add(link(membership, "Spells", "/spells"));
        links.add(link(membership, "Rulebook", "/rulebook"));
        return links;
    }

    static List<Link> menuLinks(Membership membership) {
        var links = new ArrayList<Link>();
        if (membership.isDm()) links.add(link(membership, "Homebrew", "/homebrew"));
        links.add(link(membership, "Import", "/imports"));
        links.add(link(membership, "Export", "/export"));
        links.add(link(membership, "People", "/people"));
        return links;
    }

    private static Link link(Membership membership, String label, String rest) {
        return new Link(label, page(membership, rest), rest);
    }

    static String homeOf(long campaignId) {
        return "/campaigns/" + campaignId;
    }
}
