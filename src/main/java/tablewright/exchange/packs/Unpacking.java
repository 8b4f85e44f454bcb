package tablewright.exchange.packs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.bestiary.api.CreatureDraft;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.PackedItems;
import tablewright.exchange.files.JsonPieces;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.SearchWords;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.dice.BadInput;
import tablewright.rules.gear.Variant;
import tablewright.spells.api.SpellList;

/**
 * A pack on its way into one campaign. An entry keeps its key where that is free, so that characters from the same
 * campaign find it. Where it gets another, the entries that name it are rewritten.
 */
public final class Unpacking {
    /** As {@link SearchWords#newKey} makes them. One that was written by hand could be a built-in key one day. */
    private static final Pattern RANDOM_KEY = Pattern.compile("(?:[a-z0-9-]{1,40}-)?[0-9a-f]{6}");

    private final Stock stock;
    private final List<PackEntry> pack;
    private final Map<PackEntry, String> keys = new HashMap<>();
    private final Map<PackEntry, String> twins = new HashMap<>();
    private final Map<String, String> rekeyed = new HashMap<>();
    private final Map<String, PackedItems.Tried> items;
    private final SpellList spells;

    Unpacking(Stock stock, List<PackEntry> pack, Predicate<PackEntry> keepsBoth) {
        this.stock = stock;
        this.pack = pack;
        Stream.of(PackEntry.Kind.values()).forEach(kind -> giveKeys(kind, keepsBoth));
        var listed = stock.names(PackEntry.Kind.ITEM);
        of(PackEntry.Kind.ITEM).filter(this::isEdit).forEach(it -> {
            keys.put(it, rekey(it.key()));
            boolean isVariant = !Variant.parse(it.key()).base().equals(it.key());
            if (!isVariant || listed.containsKey(key(it))) twins.put(it, it.name());
        });
        items = stock.modules.items.trial(stock.dm, itemEntries(pack));
        var brought = new HashMap<String, Spell>();
        of(PackEntry.Kind.SPELL).flatMap(it -> readable(it).stream()).forEach(it -> brought.put(it.key(), it));
        stock.spells.all().stream().filter(SpellList::isOwn).forEach(it -> brought.putIfAbsent(it.key(), it));
        spells = SpellList.builtIn().with(brought.values());
    }

    private Stream<PackEntry> of(PackEntry.Kind kind) {
        return pack.stream().filter(it -> it.kind() == kind);
    }

    /** A change to a built-in item, or a variant. */
    private boolean isEdit(PackEntry packed) {
        return packed.kind() == PackEntry.Kind.ITEM
                && !packed.key().isEmpty()
                && !stock.modules.items.isOwn(packed.key());
    }

    /** Each thing of the campaign is the twin of one entry at most: first of that with its key, then by name. */
    private void giveKeys(PackEntry.Kind kind, Predicate<PackEntry> keepsBoth) {
        var there = stock.names(kind);
        if (kind == PackEntry.Kind.ITEM) there.keySet().removeIf(key -> !stock.modules.items.isOwn(key));
        var taken = new HashSet<>(there.keySet());
        var entries = of(kind).filter(it -> !isEdit(it)).toList();
        var updating = entries.stream().filter(keepsBoth.negate()).toList();
        for (var packed : updating) {
            // An item's key is made of its name alone, so another campaign can have it for something else.
            if (kind != PackEntry.Kind.ITEM || packed.name().equalsIgnoreCase(there.get(packed.key()))) {
                pair(packed, packed.key(), there);
            }
        }
        var byName = there.keySet().stream()
                .collect(Collectors.groupingBy(it -> SearchWords.plain(there.getOrDefault(it, ""))));
        for (var packed : updating) {
            byName.getOrDefault(SearchWords.plain(packed.name()), List.of()).forEach(key -> pair(packed, key, there));
        }
        for (var packed : entries) {
            String key = keys.computeIfAbsent(packed, it -> freeKey(it, taken));
            taken.add(key);
            if (!key.equals(packed.key())) rekeyed.putIfAbsent(packed.key(), key);
        }
    }

    private void pair(PackEntry packed, String key, Map<String, String> unpaired) {
        String name = unpaired.get(key);
        if (name == null || keys.containsKey(packed)) return;
        if (packed.kind() == PackEntry.Kind.ITEM
                && !stock.catalog
                        .get(key)
                        .category()
                        .key()
                        .equals(packed.tree().path("category").asText("gear"))) {
            return;
        }
        unpaired.remove(key);
        keys.put(packed, key);
        twins.put(packed, name);
    }

    private String freeKey(PackEntry packed, Set<String> taken) {
        String key = packed.key();
        if (packed.kind() == PackEntry.Kind.ITEM) {
            Predicate<String> isTaken =
                    it -> taken.contains(it) || stock.catalog.find(it).isPresent();
            return key.isEmpty() || isTaken.test(key) ? stock.modules.items.freeKey(packed.name(), isTaken) : key;
        }
        boolean isFree =
                !taken.contains(key) && stock.spells.find(key).isEmpty() && !stock.modules.creatures.isBuiltIn(key);
        return isFree && RANDOM_KEY.matcher(key).matches() ? key : SearchWords.newKey(packed.name());
    }

    private String rekey(String text) {
        return rekeyed.isEmpty()
                ? text
                : Packing.KEY.matcher(text).replaceAll(it -> rekeyed.getOrDefault(it.group(), it.group()));
    }

    private ObjectNode tree(PackEntry packed) {
        return (ObjectNode) JsonPieces.parse(rekey(packed.entry()));
    }

    private Map<String, ObjectNode> itemEntries(List<PackEntry> entries) {
        var byKey = new LinkedHashMap<String, ObjectNode>();
        entries.stream().filter(it -> it.kind() == PackEntry.Kind.ITEM).forEach(it -> byKey.put(key(it), tree(it)));
        return byKey;
    }

    /** That which it has, or will have, in this campaign. */
    public String key(PackEntry packed) {
        return Objects.requireNonNull(keys.get(packed));
    }

    /** The name of what it would update, or empty. */
    public String twin(PackEntry packed) {
        return twins.getOrDefault(packed, "");
    }

    /** Like the two methods after it, it throws {@link Notation.Unreadable}, {@link BadInput} or a refusal. */
    public Spell spell(PackEntry packed) {
        return stock.modules.spellImports.read(key(packed), tree(packed));
    }

    public Item item(PackEntry packed) {
        var tried = Objects.requireNonNull(items.get(key(packed)));
        var item = tried.item();
        if (item == null) throw Refusal.badInput(tried.fault());
        return item;
    }

    public CreatureDraft creature(PackEntry packed) {
        return stock.modules.creatures.read(stock.dm, tree(packed), packed.text(), spells);
    }

    private Optional<Spell> readable(PackEntry packed) {
        try {
            return Optional.of(spell(packed));
        } catch (Notation.Unreadable | BadInput | Refusal toldInItsOwnRow) {
            return Optional.empty();
        }
    }

    /** Stores the spells and items among these entries, in the caller's transaction. */
    public void saveSpellsAndItems(List<PackEntry> entries) {
        var modules = stock.modules;
        long campaignId = stock.dm.campaignId();
        modules.spellImports.save(
                campaignId,
                entries.stream()
                        .filter(it -> it.kind() == PackEntry.Kind.SPELL)
                        .map(this::spell)
                        .toList());
        var itemEntries = itemEntries(entries);
        if (!itemEntries.isEmpty()) modules.items.save(stock.dm, itemEntries);
        entries.stream()
                .filter(it -> it.kind() != PackEntry.Kind.CREATURE && !it.text().isEmpty())
                .forEach(it -> modules.texts.attach(campaignId, it.kind().key(), key(it), it.text()));
    }
}
