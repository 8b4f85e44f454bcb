package tablewright.equipment;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.ItemPreview;
import tablewright.platform.api.Refusal;

/** Sets items side by side for a member. */
@ApplicationScoped
class Comparisons {
    private static final int MOST_OTHERS = 200;

    @Inject
    Shelves shelves;

    @Inject
    Instance<ItemPreview> previews;

    /** With no character asked for, a member who has exactly one gets that one. */
    Comparison of(Membership member, List<String> keys, @Nullable String character) {
        var asked = keys.stream().filter(key -> !key.isBlank()).distinct().toList();
        if (asked.size() > Comparison.MOST) {
            throw Refusal.badInput("Compare at most " + Comparison.MOST + " items at once.");
        }
        var shelf = shelves.of(member);
        var items = asked.stream()
                .map(key -> ItemView.of(shelf.entryFor(member, key), shelf, member))
                .toList();
        var wearers = previews.stream()
                .flatMap(preview -> preview.wearers(member).stream())
                .toList();
        var wearer = chosen(wearers, character);
        return new Comparison(
                items,
                wearers,
                wearer,
                wearer == null ? List.of() : lines(member, wearer, items),
                others(member, shelf, items));
    }

    private static ItemPreview.@Nullable Wearer chosen(List<ItemPreview.Wearer> wearers, @Nullable String typed) {
        if (typed == null || typed.isBlank()) return wearers.size() == 1 ? wearers.get(0) : null;
        return wearers.stream()
                .filter(it -> Long.toString(it.characterId()).equals(typed.strip()))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("There is no such character to try items on."));
    }

    private List<Comparison.Line> lines(Membership member, ItemPreview.Wearer wearer, List<ItemView> items) {
        var changes = items.stream()
                .map(view ->
                        view.item().needsBase() ? List.<ItemPreview.Change>of() : changes(member, wearer, view.item()))
                .toList();
        var now = new LinkedHashMap<String, String>();
        changes.forEach(ofItem -> ofItem.forEach(change -> now.putIfAbsent(change.label(), change.before())));
        return now.entrySet().stream()
                .map(figure -> new Comparison.Line(
                        figure.getKey(),
                        figure.getValue(),
                        changes.stream()
                                .map(ofItem -> after(ofItem, figure.getKey()).orElse(figure.getValue()))
                                .toList()))
                .toList();
    }

    /** Attacks, parries and blocks go by the item's name. Without it, those of several items share a line. */
    private List<ItemPreview.Change> changes(Membership member, ItemPreview.Wearer wearer, Item item) {
        return previews.get().changes(member, wearer.characterId(), item).stream()
                .map(change -> new ItemPreview.Change(shared(change.label(), item), change.before(), change.after()))
                .toList();
    }

    private static String shared(String label, Item item) {
        String name = Pattern.quote(item.attackName()) + "(?=$| \\()";
        String parried = label.replaceFirst(" with " + name, " with it");
        return item.weapon() == null ? parried : parried.replaceFirst("^" + name, "Attack");
    }

    private static Optional<String> after(List<ItemPreview.Change> changes, String label) {
        return changes.stream()
                .filter(change -> change.label().equals(label))
                .map(ItemPreview.Change::after)
                .findFirst();
    }

    private static List<Item> others(Membership member, Shelf shelf, List<ItemView> items) {
        if (items.size() == Comparison.MOST) return List.of();
        var categories = items.stream().map(view -> view.item().category()).collect(Collectors.toSet());
        var keys = items.stream().map(view -> view.item().key()).collect(Collectors.toSet());
        return shelf
                .matching(Search.of(""), it -> it.isListedFor(member.isDm()) && categories.contains(it.category()))
                .stream()
                .map(Entry::item)
                .filter(item -> !item.needsBase() && !keys.contains(item.key()))
                .limit(MOST_OTHERS)
                .toList();
    }
}
