package tablewright.exchange.packs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.CampaignItems;
import tablewright.spells.api.SpellList;

/** The creatures, items and spells that one campaign can put in a pack. */
public final class Stock {
    private static final int READ_AT_ONCE = 200;

    final Membership dm;
    final Packer modules;
    final CampaignItems catalog;
    final SpellList spells;
    private final Map<String, ObjectNode> items;
    private final Map<String, String> creatures;

    /** What a campaign has of one kind, by name. */
    public record Listed(PackEntry.Kind kind, List<Map.Entry<String, String>> names) {}

    Stock(Membership dm, Packer modules) {
        this.dm = dm;
        this.modules = modules;
        catalog = modules.catalog.of(dm);
        spells = modules.spells.of(dm.campaignId());
        items = modules.items.entries(dm);
        creatures = modules.creatures.ownNames(dm.campaignId());
    }

    /** By key. */
    public Map<String, String> names(PackEntry.Kind kind) {
        var names = new LinkedHashMap<String, String>();
        switch (kind) {
            case CREATURE -> names.putAll(creatures);
            case ITEM ->
                items.keySet().forEach(key -> names.put(key, catalog.get(key).name()));
            case SPELL -> spells.all().stream().filter(SpellList::isOwn).forEach(it -> names.put(it.key(), it.name()));
        }
        return names;
    }

    /** The kinds of which it has any. */
    public List<Listed> listed() {
        return Stream.of(PackEntry.Kind.CREATURE, PackEntry.Kind.ITEM, PackEntry.Kind.SPELL)
                .map(kind -> new Listed(
                        kind,
                        names(kind).entrySet().stream()
                                .sorted(Map.Entry.comparingByValue(String.CASE_INSENSITIVE_ORDER))
                                .toList()))
                .filter(it -> !it.names().isEmpty())
                .toList();
    }

    /** Thousands may not fit in memory, so they are fetched as the stream is read. */
    Stream<PackEntry> entries(PackEntry.Kind kind, List<String> keys) {
        var names = names(kind);
        return IntStream.iterate(0, from -> from < keys.size(), from -> from + READ_AT_ONCE)
                .mapToObj(from -> keys.subList(from, Math.min(keys.size(), from + READ_AT_ONCE)))
                .flatMap(batch -> {
                    var entries = trees(kind, batch);
                    var texts = kind == PackEntry.Kind.CREATURE
                            ? modules.creatures.texts(dm.campaignId(), batch)
                            : modules.texts.of(dm.campaignId(), kind.key(), batch);
                    return batch.stream()
                            .flatMap(key -> Stream.ofNullable(entries.get(key))
                                    .map(entry -> new PackEntry(
                                            kind,
                                            key,
                                            names.getOrDefault(key, key),
                                            entry.toString(),
                                            texts.getOrDefault(key, ""))));
                });
    }

    private Map<String, ObjectNode> trees(PackEntry.Kind kind, List<String> keys) {
        return switch (kind) {
            case CREATURE -> modules.creatures.entries(dm.campaignId(), keys);
            case ITEM -> items;
            case SPELL ->
                keys.stream().collect(Collectors.toMap(key -> key, key -> modules.spellImports.entry(spells.get(key))));
        };
    }
}
