package tablewright.equipment;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import tablewright.equipment.api.Item;
import tablewright.rules.dice.Dice;
import tablewright.rules.gear.Column;

/** Sorts found items by any column. Items that have no figure there come last either way. */
final class ItemOrder {
    private static final Pattern DICE = Pattern.compile("^\\d+d\\d+(?:[+-]\\d+)?");
    private static final Pattern NUMBER = Pattern.compile("^[+-]?\\d[\\d,]*(?:\\.\\d+)?");

    private record Ranked(Entry entry, double number, String text) {}

    private ItemOrder() {}

    static List<Entry> sorted(List<Entry> found, String order, Shelf shelf) {
        if (order.isEmpty()) return found;
        int direction = order.startsWith("-") ? -1 : 1;
        String heading = order.substring(direction < 0 ? 1 : 0).toLowerCase(Locale.ROOT);
        var numbers = new HashMap<String, Double>();
        return found.stream()
                .map(entry -> ranked(entry, heading, shelf, numbers))
                .sorted((one, other) -> compare(one, other, direction))
                .map(Ranked::entry)
                .toList();
    }

    private static int compare(Ranked one, Ranked other, int direction) {
        int blanksLast = Boolean.compare(one.text().isEmpty(), other.text().isEmpty());
        if (blanksLast != 0) return blanksLast;
        int byNumber = Double.compare(one.number(), other.number());
        return direction * (byNumber != 0 ? byNumber : one.text().compareTo(other.text()));
    }

    private static Ranked ranked(Entry entry, String heading, Shelf shelf, Map<String, Double> numbers) {
        var item = entry.item();
        return switch (heading) {
            case "name" -> new Ranked(entry, 0, entry.sortName());
            case "cost" -> new Ranked(entry, (double) item.costCopper(), heading);
            case "weight" -> new Ranked(entry, item.weightPounds().doubleValue(), heading);
            case "category" -> new Ranked(entry, 0, item.category().key());
            case "rarity" ->
                item.magic() == null
                        ? new Ranked(entry, 0, "")
                        : new Ranked(entry, item.magic().rarity().compareTo(Item.Rarity.COMMON), heading);
            default -> {
                String text = textUnder(heading, shelf.columns(entry));
                yield new Ranked(entry, numbers.computeIfAbsent(text, ItemOrder::leadingNumber), text);
            }
        };
    }

    private static String textUnder(String heading, List<Column> columns) {
        for (var column : columns) {
            if (column.heading().equalsIgnoreCase(heading)) return column.text();
        }
        return "";
    }

    private static double leadingNumber(String text) {
        var dice = DICE.matcher(text);
        if (dice.find()) return Dice.parse(dice.group()).mean();
        var number = NUMBER.matcher(text);
        return number.find() ? Double.parseDouble(number.group().replace(",", "")) : 0;
    }
}
