package tablewright.equipment;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.ItemImports;
import tablewright.platform.api.Refusal;
import tablewright.rules.dice.BadInput;

/** Takes as much of an imported item as the editor would. */
@ApplicationScoped
class ImportedItems implements ItemImports {
    private static final Set<String> GENERAL = Stream.of(
                    Field.NAME, Field.COST, Field.WEIGHT, Field.DESCRIPTION, Field.RARITY)
            .map(Field::key)
            .collect(Collectors.toSet());

    @Inject
    Shelves shelves;

    @Inject
    ItemEdits edits;

    @Override
    public Function<Described, Checked> checker(Membership dm) {
        var shelf = shelves.of(dm);
        return item -> {
            var draft = newItem(item).start(shelf);
            var refused = new LinkedHashMap<String, String>();
            var fields = accepted(draft, item.fields(), shelf, refused);
            return new Checked(
                    ItemMaker.make("draft", draft.with(fields, shelf)),
                    new Described(item.category(), item.base(), fields),
                    refused);
        };
    }

    @Override
    @Transactional
    public List<String> save(Membership dm, List<Arrival> arrivals) {
        var shelf = shelves.lock(dm);
        var fresh = new ArrayList<NewItem>();
        var changes = new LinkedHashMap<String, Map<String, String>>();
        for (var arrival : arrivals) {
            if (arrival.replaces() == null) {
                fresh.add(newItem(arrival.item()));
            } else {
                var draft = ItemEdits.draft(shelf, shelf.entryFor(dm, arrival.replaces()));
                var fields = new LinkedHashMap<>(arrival.item().fields());
                fields.remove(Field.NAME.key());
                // A file knows a bonus at most, which must not take the place of powers that the item has.
                if (!draft.own() || draft.figures().has(Field.POWERS)) fields.remove(Field.POWERS.key());
                fields.values().removeIf(String::isEmpty);
                var accepted = accepted(draft, fields, shelf, new HashMap<>());
                var before = ItemMaker.make("", draft.figures());
                accepted.entrySet().removeIf(it -> before.equals(changed(draft, it.getKey(), it.getValue())));
                if (!accepted.isEmpty()) changes.put(arrival.replaces(), accepted);
            }
        }
        var rows = edits.receive(dm, fresh, changes).iterator();
        return arrivals.stream()
                .map(it -> it.replaces() == null ? edits.keyOf(dm, rows.next()) : it.replaces())
                .toList();
    }

    /** A weight of 0 where none was given makes the same item, and so is no edit. */
    private static Item changed(ItemDraft draft, String key, String typed) {
        var field = Field.withKey(key);
        return ItemMaker.make("", draft.figures().with(field, field.read(typed)));
    }

    private static NewItem newItem(Described item) {
        return new NewItem(item.base(), item.category().key(), new HashMap<>(item.fields()), null);
    }

    /** Fields that this kind of item does not have are dropped without a word. */
    private static Map<String, String> accepted(
            ItemDraft draft, Map<String, String> typed, Shelf shelf, Map<String, String> refused) {
        var fields = new LinkedHashMap<String, String>();
        for (var field :
                draft.groups().stream().flatMap(it -> it.fields().stream()).toList()) {
            var text = typed.get(field.key());
            try {
                if (text != null) fields.put(field.key(), field.show(field.read(text)));
            } catch (Refusal | BadInput unreadable) {
                if (field == Field.NAME) throw unreadable;
                refused.put(field.key(), String.valueOf(unreadable.getMessage()));
            }
        }
        try {
            draft.with(fields, shelf);
        } catch (Refusal | BadInput clash) {
            fields.keySet().stream()
                    .filter(key -> !GENERAL.contains(key))
                    .forEach(key -> refused.put(key, String.valueOf(clash.getMessage())));
            fields.keySet().retainAll(GENERAL);
        }
        return fields;
    }
}
