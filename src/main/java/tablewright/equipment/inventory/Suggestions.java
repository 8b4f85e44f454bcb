package tablewright.equipment.inventory;

import java.util.ArrayList;
import java.util.List;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Item;

/** The items that a DM may mean by what they have typed, the likeliest first. Hidden ones are among them. */
final class Suggestions {
    private static final int MOST = 12;
    private static final int MOST_WORDS = 6;

    record Heading(String label, List<Views.Choice> choices) {}

    private Suggestions() {}

    static List<Heading> of(CampaignItems catalog, String typed) {
        if (typed.isBlank()) return List.of();
        var found = catalog.search(typed, true, MOST);
        var headings = new ArrayList<Heading>();
        for (var item : found) {
            if (item.needsBase()) headings.add(onBases(catalog, item, catalog.basesFor(item)));
        }
        var ready = found.stream()
                .filter(it -> !it.needsBase())
                .map(Suggestions::choice)
                .toList();
        if (!ready.isEmpty())
            headings.add(found.get(0).needsBase() ? headings.size() : 0, new Heading("Catalog", ready));
        if (found.isEmpty())
            headings.addAll(combined(catalog, List.of(typed.strip().split("\\s+", MOST_WORDS))));
        return headings;
    }

    /** For {@code +1 longsword} or {@code scimitar flame tongue}: one end names the magic, and the other its base. */
    private static List<Heading> combined(CampaignItems catalog, List<String> words) {
        var headings = new ArrayList<Heading>();
        for (int cut = 1; cut < words.size() && headings.isEmpty(); cut++) {
            var first = catalog.search(String.join(" ", words.subList(0, cut)), true, MOST);
            var last = catalog.search(String.join(" ", words.subList(cut, words.size())), true, MOST);
            headings.addAll(combined(catalog, first, last));
            headings.addAll(combined(catalog, last, first));
        }
        return headings;
    }

    private static List<Heading> combined(CampaignItems catalog, List<Item> magic, List<Item> bases) {
        return magic.stream()
                .filter(Item::needsBase)
                .map(it -> onBases(
                        catalog,
                        it,
                        bases.stream().filter(catalog.basesFor(it)::contains).toList()))
                .filter(heading -> !heading.choices().isEmpty())
                .toList();
    }

    private static Heading onBases(CampaignItems catalog, Item magic, List<Item> bases) {
        return new Heading(
                magic.name(),
                bases.stream().map(base -> choice(catalog.onBase(magic, base))).toList());
    }

    private static Views.Choice choice(Item item) {
        return new Views.Choice(
                item.key(), item.bundle() == 1 ? item.name() : item.name() + " (" + item.bundle() + ")");
    }
}
