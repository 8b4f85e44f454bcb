package tablewright.equipment;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Item;
import tablewright.rules.gear.Amounts;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.Columns;

/** Words the figures of any item. The rules in force word those of weapons, armor and shields. */
record ItemColumns(Columns rules, CampaignItems items) {

    List<Column> of(Item item) {
        var columns = new ArrayList<Column>();
        if (item.weapon() != null) {
            columns.addAll(rules.of(item.weapon()));
        } else if (item.armor() != null) {
            columns.addAll(rules.of(item.armor()));
        } else if (item.piece() != null) {
            rules.of(item.piece().set()).stream()
                    .filter(it -> List.of("Kind", "DR").contains(it.heading()))
                    .forEach(columns::add);
        } else if (item.shield() != null) {
            columns.addAll(rules.of(item.shield()));
        } else {
            columns.add(new Column("Kind", item.kind().toLowerCase(Locale.ROOT)));
        }
        columns.add(new Column(
                "Shot from", names(item.ammunitionFor().stream().map(key -> new Item.Content(key, 1)), "; ")));
        columns.add(new Column("Holds", item.capacity() == null ? "" : holds(item.capacity())));
        columns.add(Column.unlessZero("Uses", item.uses(), false));
        var magic = item.magic();
        columns.add(new Column(
                ItemView.RARITY,
                magic == null
                        ? ""
                        : magic.rarity().label().toLowerCase(Locale.ROOT)
                                + (magic.powers().attunement() ? ", attunement" : "")));
        return columns;
    }

    private String holds(Item.Capacity capacity) {
        String counts = names(
                capacity.counts().entrySet().stream().map(it -> new Item.Content(it.getKey(), it.getValue())), " or ");
        if (capacity.pounds().signum() == 0) return counts;
        return Amounts.weight(capacity.pounds()) + (counts.isEmpty() ? "" : " or " + counts);
    }

    /** Only of items that players can see. */
    private String names(Stream<Item.Content> contents, String between) {
        return contents.filter(it -> items.isOffered(it.key()))
                .map(it -> (it.quantity() == 1 ? "" : it.quantity() + " × ")
                        + items.get(it.key()).name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(between));
    }
}
