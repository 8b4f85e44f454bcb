package tablewright.equipment;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.OwnItems;
import tablewright.platform.api.Commands;
import tablewright.rules.items.Powers;

@ApplicationScoped
class CopiedItems implements OwnItems {
    @Inject
    Shelves shelves;

    @Inject
    ItemEdits edits;

    @Inject
    Commands commands;

    @Override
    public String copy(Membership dm, String original, String name, Powers powers) {
        var fields = new HashMap<String, @Nullable String>();
        fields.put(Field.NAME.key(), name);
        fields.put(Field.POWERS.key(), PowersFormat.write(powers));
        var item = new NewItem(original, null, fields, null);
        return shelves.of(dm).matching(Search.of(name), it -> it.isListedFor(true)).stream()
                .map(Entry::item)
                .filter(it -> it.key().startsWith(Recipes.OWN))
                .filter(it -> it.name().equals(name))
                .map(Item::key)
                .findFirst()
                .orElseGet(() -> edits.keyOf(
                        dm, commands.once(() -> edits.create(dm, List.of(item)).get(0))));
    }
}
