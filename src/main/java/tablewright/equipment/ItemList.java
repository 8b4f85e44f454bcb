package tablewright.equipment;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Item;
import tablewright.rules.gear.Column;

/**
 * One page of found items.
 *
 * @param headings empty unless all the found items are of one category that is used in fights
 */
public record ItemList(ItemQuery query, List<ItemView> rows, int total, List<String> headings, boolean mixed) {
    private static final int PAGE = 40;

    static ItemList of(ItemQuery query, Shelf shelf, Membership member) {
        var found = query.in(shelf, member.isDm());
        boolean mixed = found.stream()
                .anyMatch(
                        entry -> entry.item().category() != found.get(0).item().category());
        var rows = found.stream()
                .skip(query.skipped())
                .limit(PAGE)
                .map(entry -> ItemView.of(entry, shelf, member))
                .toList();
        boolean tabular =
                !mixed && !found.isEmpty() && found.get(0).item().category().isForFights();
        List<String> headings = tabular ? shelf.headings(found.get(0).item().category(), member.isDm()) : List.of();
        return new ItemList(query, rows, found.size(), headings, mixed);
    }

    static List<String> headings(Stream<List<Column>> items) {
        var used = new LinkedHashMap<String, Boolean>();
        items.forEach(columns -> columns.forEach(
                column -> used.merge(column.heading(), !column.text().isEmpty(), Boolean::logicalOr)));
        return used.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether each item has one line of details in place of columns. */
    public boolean isSummed() {
        return headings.isEmpty();
    }

    public List<Item.Category> categories() {
        return List.of(Item.Category.values());
    }

    public List<Item.Rarity> rarities() {
        return List.of(Item.Rarity.values());
    }

    /** What the list can be sorted by. */
    public List<String> orders() {
        return Stream.concat(
                        Stream.of("Name", "Cost", "Weight", "Rarity"),
                        (mixed ? List.of("Category") : headings).stream())
                .distinct()
                .toList();
    }

    /** {@code ascending}, {@code descending} or {@code none}. */
    public String direction(String heading) {
        if (heading.equalsIgnoreCase(query.sort)) return "ascending";
        return ("-" + heading).equalsIgnoreCase(query.sort) ? "descending" : "none";
    }

    public String sortedBy(String heading) {
        return query.with(heading.equalsIgnoreCase(query.sort) ? "-" + heading : heading, 0);
    }

    /** The query for the next page, or empty. */
    public String next() {
        int shown = query.skipped() + rows.size();
        return shown < total ? query.with(query.sort, shown) : "";
    }
}
