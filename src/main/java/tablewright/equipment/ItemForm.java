package tablewright.equipment;

import jakarta.ws.rs.core.MultivaluedMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Weapon;

/** The editor's page. {@code version} is that of the item being changed. */
public record ItemForm(String title, String action, String back, long version, List<Section> sections) {

    public record Section(String title, String help, boolean folded, List<Control> controls) {}

    /** One field. {@code usual} is the built-in value, if the campaign's differs from it. */
    public record Control(
            String key,
            String label,
            String kind,
            String value,
            String usual,
            boolean notInSource,
            List<Option> options) {}

    public record Option(String key, String label, boolean chosen) {}

    static List<Section> sections(ItemDraft draft, String key, Shelf shelf) {
        var usual = draft.own() ? draft.figures() : shelf.recipes().usual(key).orElseThrow();
        return draft.groups().stream()
                .map(group -> new Section(
                        group.title(),
                        group.help(),
                        group.folded() || (shelf.isPlain() && group.title().equals(ItemDraft.HOUSE_RULES)),
                        group.fields().stream()
                                .filter(field -> field != Field.POWERS)
                                .map(field -> control(field, draft, usual, key, shelf))
                                .toList()))
                .toList();
    }

    private static Control control(Field field, ItemDraft draft, Figures usual, String key, Shelf shelf) {
        var figures = draft.figures();
        var kind = field == Field.BASE ? Input.Control.CHOICE : field.input().control();
        boolean differs = kind == Input.Control.LINE && !figures.text(field).equals(usual.text(field));
        return new Control(
                field.key(),
                field.label(),
                kind.name().toLowerCase(Locale.ROOT),
                field.show(figures.text(field)),
                differs ? field.show(usual.text(field)) : "",
                draft.isNotInSource(field, key),
                options(field, figures, shelf));
    }

    private static List<Option> options(Field field, Figures figures, Shelf shelf) {
        var chosen = figures.list(field);
        if (field == Field.BASE) {
            var category = figures.category();
            return shelf.entries(it -> it.origin() != Entry.Origin.OWN && !it.isMagic()).stream()
                    .map(Entry::item)
                    .filter(item -> DraftCheck.canCountAs(item, category, shelf))
                    .map(item -> new Option(item.key(), item.name(), chosen.contains(item.key())))
                    .toList();
        }
        return field.input().options().stream()
                .filter(it -> field != Field.DAMAGE_TYPES
                        || chosen.contains(it.key())
                        || (it instanceof DamageType type && type.isPhysical()))
                .map(it -> new Option(
                        it.key(),
                        it == Weapon.Property.TWO_HANDED ? "Two-handed" : it.label(),
                        chosen.contains(it.key())))
                .toList();
    }

    /** The fields of a posted form. Checkboxes follow an empty input of their name, so that none checked clears it. */
    static Map<String, String> fields(MultivaluedMap<String, String> form) {
        var fields = new LinkedHashMap<String, String>();
        for (var field : Field.values()) {
            var values = form.get(field.key());
            if (values != null)
                fields.put(
                        field.key(), values.stream().filter(it -> !it.isEmpty()).collect(Collectors.joining(", ")));
        }
        return fields;
    }
}
