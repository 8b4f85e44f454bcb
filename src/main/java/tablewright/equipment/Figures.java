package tablewright.equipment;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tablewright.equipment.api.Item;
import tablewright.rules.content.Keyed;

/** An item as it is stored: text by field. As a layer of changes, empty text clears the field below it. */
record Figures(Map<Field, String> values) {
    static final Figures NONE = new Figures(Map.of());

    Figures with(Field field, Object value) {
        return with(new Figures(Map.of(field, value.toString())));
    }

    Figures with(Figures changes) {
        if (changes.values.isEmpty()) return this;
        var changed = new EnumMap<Field, String>(Field.class);
        changed.putAll(values);
        changed.putAll(changes.values);
        return new Figures(changed);
    }

    /** The changes that turn {@code usual} into these. */
    Figures differenceFrom(Figures usual) {
        var changes = new EnumMap<Field, String>(Field.class);
        for (var field : Field.values()) {
            if (!text(field).equals(usual.text(field))) changes.put(field, text(field));
        }
        return new Figures(changes);
    }

    boolean has(Field field) {
        return !text(field).isEmpty();
    }

    String text(Field field) {
        return values.getOrDefault(field, "");
    }

    String text(Field field, String otherwise) {
        return has(field) ? text(field) : otherwise;
    }

    int number(Field field) {
        return number(field, 0);
    }

    int number(Field field, int otherwise) {
        return has(field) ? Integer.parseInt(text(field)) : otherwise;
    }

    long copper() {
        return Long.parseLong(text(Field.COST, "0"));
    }

    BigDecimal pounds(Field field) {
        return new BigDecimal(text(field, "0"));
    }

    Item.Category category() {
        return choice(Field.CATEGORY, Item.Category.class).orElse(Item.Category.GEAR);
    }

    <E extends Enum<E> & Keyed> Optional<E> choice(Field field, Class<E> type) {
        return has(field) ? Optional.of(Keyed.parse(type, field.label(), text(field))) : Optional.empty();
    }

    <E extends Enum<E> & Keyed> List<E> choices(Field field, Class<E> type) {
        return list(field).stream()
                .map(it -> Keyed.parse(type, field.label(), it))
                .toList();
    }

    List<String> list(Field field) {
        return has(field) ? List.of(text(field).split(", ")) : List.of();
    }

    List<Item.Content> counts(Field field) {
        return list(field).stream()
                .map(entry -> entry.split(" ", 2))
                .map(words ->
                        new Item.Content(words[words.length - 1], words.length == 1 ? 1 : Integer.parseInt(words[0])))
                .toList();
    }
}
