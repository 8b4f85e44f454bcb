package tablewright.equipment.inventory;

import java.util.ArrayList;
import java.util.List;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Item;

/** The items that a DM may mean by what they have typed, the likeliest first. Hidden ones are among them. */
final class Suggestions {
    private static final int MOST = 12;

    record Heading(String label, List<Views.Choice> choices) {}

    private Suggestions() {}

    static List<Heading> of(CampaignItems catalog, String typed) {
        if (typed.isBlank()) return List.of();
        var found = catalog.search(typed, true, MOST);
        var headings = new ArrayList<Heading>();
        for (var item : found) {
            if (item.needsBase()) headings.add(onBases(catalog, item));
        }
        var blanks =
                found.stream().filter(it -> !catalog.scrollsFrom(it).isEmpty()).toList();
        if (blanks.size() == 1) headings.add(withSpells(catalog, blanks.get(0)));
        var ready = found.stream()
                .filter(it -> !it.needsBase())
                .map(Suggestions::choice)
                .toList();
        if (!ready.isEmpty())
            headings.add(found.get(0).needsBase() ? headings.size() : 0, new Heading("Catalog", ready));
        return headings;
    }

    private static Heading onBases(CampaignItems catalog, Item magic) {
        return new Heading(
                magic.name(),
                catalog.basesFor(magic).stream()
                        .map(base -> choice(catalog.onBase(magic, base)))
                        .toList());
    }

    private static Heading withSpells(CampaignItems catalog, Item blank) {
        return new Heading(
                blank.name(),
                catalog.scrollsFrom(blank).stream()
                        .map(key -> choice(catalog.get(key)))
                        .toList());
    }

    private static Views.Choice choice(Item item) {
        return new Views.Choice(
                item.key(), item.bundle() == 1 ? item.name() : item.name() + " (" + item.bundle() + ")");
    }
}
