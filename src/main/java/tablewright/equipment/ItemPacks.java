package tablewright.equipment;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.PackedItems;
import tablewright.platform.api.Refusal;
import tablewright.rules.dice.BadInput;

@ApplicationScoped
class ItemPacks implements PackedItems {
    private static final String HIDDEN = "hidden";
    private static final Pattern OWN_KEY = Pattern.compile(Recipes.OWN + "[a-z0-9-]{1,70}");

    @Inject
    Shelves shelves;

    @Inject
    ItemEdits edits;

    @Override
    public Map<String, ObjectNode> entries(Membership dm) {
        var shelf = shelves.of(dm);
        var entries = new LinkedHashMap<String, ObjectNode>();
        for (var entry : shelf.entries()) {
            if (entry.origin() == Entry.Origin.BUILT_IN || entry.standing() == Entry.Standing.UNLISTED) continue;
            var fields = JsonNodeFactory.instance.objectNode();
            shelf.recipes()
                    .edit(entry.item().key())
                    .figures()
                    .values()
                    .forEach((field, stored) -> fields.put(field.key(), field.show(stored)));
            entries.put(entry.item().key(), fields.put(HIDDEN, entry.standing() == Entry.Standing.HIDDEN));
        }
        return entries;
    }

    @Override
    public boolean isOwn(String key) {
        return OWN_KEY.matcher(key).matches();
    }

    @Override
    public String freeKey(String name, Predicate<String> taken) {
        return ItemEdits.freeKey(name, taken);
    }

    @Override
    public Map<String, Tried> trial(Membership dm, Map<String, ObjectNode> entries) {
        var tried = new HashMap<String, Tried>();
        check(dm, shelves.of(dm), entries, tried);
        return tried;
    }

    @Override
    @Transactional
    public void save(Membership dm, Map<String, ObjectNode> entries) {
        var shelf = shelves.lock(dm);
        var tried = new HashMap<String, Tried>();
        var checked = check(dm, shelf, entries, tried);
        tried.forEach((key, it) -> {
            if (it.item() == null) throw Refusal.badInput("The item " + key + " cannot be saved. " + it.fault());
        });
        edits.put(dm, checked);
    }

    /** Gives the edits of those that pass. */
    private Map<String, CampaignItem.Edit> check(
            Membership dm, Shelf shelf, Map<String, ObjectNode> entries, Map<String, Tried> tried) {
        var read = new LinkedHashMap<String, CampaignItem.Edit>();
        entries.forEach((key, entry) -> attempt(key, tried, () -> read.put(key, edit(key, entry, shelf))));
        var merged = new HashMap<>(shelf.recipes().edits());
        // Until they are checked, the contents of packs could go round in a circle.
        read.forEach((key, it) -> merged.put(
                key, new CampaignItem.Edit(it.figures().with(Field.CONTENTS, ""), it.listing(), it.version())));
        var ahead = new Shelf(shelf.recipes().builtIn(), merged, dm.rules());
        read.forEach((key, edit) -> attempt(key, tried, () -> tried.put(key, new Tried(made(key, edit, ahead), ""))));
        return read;
    }

    private static void attempt(String key, Map<String, Tried> tried, Runnable step) {
        try {
            step.run();
        } catch (Refusal | BadInput fault) {
            tried.put(key, new Tried(null, String.valueOf(fault.getMessage())));
        }
    }

    private CampaignItem.Edit edit(String key, ObjectNode entry, Shelf shelf) {
        var values = new EnumMap<Field, String>(Field.class);
        for (var typed : entry.properties()) {
            if (typed.getKey().equals(HIDDEN)) continue;
            var field = Field.withKey(typed.getKey());
            if (typed.getValue().isContainerNode()) throw Refusal.badInput(field.label() + " must be text.");
            values.put(field, field.read(typed.getValue().asText("")));
        }
        var figures = new Figures(values);
        if (!isOwn(key)) {
            if (Stream.of(Field.CATEGORY, Field.BASE, Field.PIECE).anyMatch(values::containsKey)) {
                throw Refusal.badInput("A built-in item cannot become another kind of item.");
            }
        } else if (shelf.find(key)
                .filter(it -> it.category() != figures.category())
                .isPresent()) {
            throw Refusal.badInput("An item cannot change its category.");
        }
        ItemMaker.make(key, figures);
        return new CampaignItem.Edit(figures, entry.path(HIDDEN).asBoolean() ? Listing.HIDDEN : Listing.OFFERED, 1);
    }

    private Item made(String key, CampaignItem.Edit edit, Shelf ahead) {
        var usual = ahead.recipes()
                .usual(key)
                .orElseThrow(() -> Refusal.badInput("The catalog has no item “" + key + "” to change."));
        var figures = usual.with(edit.figures());
        if (figures.has(Field.CONTENTS) && figures.category() != Item.Category.PACK) {
            throw Refusal.badInput("Only a pack has contents.");
        }
        // A copy of a magic staff counts as a quarterstaff, which the editor does not let one type.
        if (figures.has(Field.BASE)) ahead.get(figures.text(Field.BASE));
        var before = usual.with(Field.BASE, figures.text(Field.BASE));
        new DraftCheck(isOwn(key) ? before.with(Field.FITS, figures.text(Field.FITS)) : before, figures, ahead)
                .run(isOwn(key));
        return ItemMaker.make(key, figures);
    }
}
