package tablewright.exchange.imports;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.bestiary.api.CreatureImports;
import tablewright.campaigns.api.AttachedTexts;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.ItemImports;
import tablewright.exchange.imports.Receipt.Saved;
import tablewright.exchange.packs.PackEntry;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.SearchWords;

/** Stores a preview's rows, all of them or none. */
@ApplicationScoped
class Saving {
    /** For its transaction. The largest file takes more than the usual minute on a small, busy computer. */
    static final int MOST_SECONDS = 600;

    private static final int BATCH = 100;

    @Inject
    Modules modules;

    @Inject
    EntityManager database;

    /** What is updated is settled under the campaign's lock, so two imports of one file cannot both add it. */
    @Transactional
    List<Saved> save(Membership member, Preview preview, Progress.Meter meter) {
        var rows = preview.rows.stream()
                .filter(it -> it.choice != Row.Choice.SKIP && it.find.canBeSaved())
                .toList();
        if (!member.isDm() && rows.stream().anyMatch(it -> !(it.find instanceof Find.OfCharacter))) {
            throw Refusal.forbidden("Only the DM can import creatures, items and spells.");
        }
        modules.inventories.lock(member.campaignId());
        var keptBoth = packed(rows.stream().filter(it -> it.choice == Row.Choice.ADD));
        var converter = new Converter(member, modules, preview.pack(), new HashSet<>(keptBoth)::contains);
        var saved = new ArrayList<Saved>();
        for (var row : rows) {
            if (row.find instanceof Find.OfCharacter it) saved.add(character(member, row, it, converter));
        }
        saved.addAll(packedSpellsAndItems(packed(rows.stream()), converter));
        var creatures = rows.stream().filter(it -> it.find.isCreature()).toList();
        modules.creatures.checkRoom(
                member.campaignId(),
                creatures.stream().filter(it -> twin(it, converter).isEmpty()).count());
        for (int first = 0; first < rows.size(); first += BATCH) {
            meter.tell("Saving", first, rows.size());
            var batch = rows.subList(first, Math.min(rows.size(), first + BATCH));
            saved.addAll(creatures(member, batch, converter));
            batch.stream().map(Row::find).forEach(find -> {
                if (find instanceof Find.OfText it) saved.add(text(member, it));
            });
            // Every query would check all that the session holds, and time would grow with the square.
            database.flush();
            database.clear();
        }
        saved.addAll(items(
                member,
                rows.stream().filter(it -> it.find instanceof Find.OfItem).toList(),
                converter));
        return saved;
    }

    private static List<PackEntry> packed(Stream<Row> rows) {
        return rows.flatMap(row -> row.find instanceof Find.OfPacked it ? Stream.of(it.packed()) : Stream.empty())
                .toList();
    }

    private Saved character(Membership member, Row row, Find.OfCharacter find, Converter converter) {
        var twin = converter.characterTwin(find).filter(it -> row.choice == Row.Choice.UPDATE);
        long id = modules.characters.save(member, find.arrival(), twin.orElse(null));
        return new Saved(find.kind(), find.name(), "/characters/" + id, twin.isPresent());
    }

    private static List<Saved> packedSpellsAndItems(List<PackEntry> entries, Converter converter) {
        if (entries.isEmpty()) return List.of();
        var pack = converter.pack();
        pack.saveSpellsAndItems(entries);
        return entries.stream()
                .filter(it -> it.kind() != PackEntry.Kind.CREATURE)
                .map(it -> new Saved(
                        it.kind().label(),
                        it.name(),
                        "/" + it.kind().plural() + "/" + pack.key(it),
                        !pack.twin(it).isEmpty()))
                .toList();
    }

    /** The key of the creature that the row updates. */
    private static Optional<String> twin(Row row, Converter converter) {
        return converter.creatureTwin(row.find).filter(it -> row.choice == Row.Choice.UPDATE);
    }

    private List<Saved> creatures(Membership dm, List<Row> rows, Converter converter) {
        var arrivals = rows.parallelStream()
                .filter(it -> it.find.isCreature())
                .map(row -> {
                    var twin = twin(row, converter);
                    String key = row.find instanceof Find.OfPacked it
                            ? converter.pack().key(it.packed())
                            : twin.orElseGet(() -> SearchWords.newKey(row.find.name()));
                    return new CreatureImports.Arrival(converter.draft(row.find), key, twin.isPresent());
                })
                .toList();
        modules.creatures.save(dm.campaignId(), arrivals);
        return arrivals.stream()
                .map(it -> new Saved("Creature", it.draft().name(), "/creatures/" + it.key(), it.updates()))
                .toList();
    }

    private Saved text(Membership dm, Find.OfText text) {
        if (text.subject().equals(Find.OfText.CREATURE))
            modules.creatures.attachTexts(dm.campaignId(), Map.of(text.key(), text.markdown()));
        else modules.texts.attach(dm.campaignId(), text.subject(), text.key(), text.markdown());
        return new Saved(text.kind(), text.name(), "/" + text.subject() + "s/" + text.key(), true);
    }

    private List<Saved> items(Membership dm, List<Row> rows, Converter converter) {
        if (rows.isEmpty()) return List.of();
        var arrivals = rows.stream()
                .map(row -> new ItemImports.Arrival(
                        ((Find.OfItem) row.find).read().checked().accepted(),
                        converter
                                .itemTwin(row.find)
                                .filter(it -> row.choice == Row.Choice.UPDATE)
                                .map(Item::key)
                                .orElse(null)))
                .toList();
        var keys = modules.items.save(dm, arrivals);
        var saved = new ArrayList<Saved>();
        for (int i = 0; i < rows.size(); i++) {
            var find = (Find.OfItem) rows.get(i).find;
            if (!find.read().fullText().isEmpty())
                modules.texts.attach(
                        dm.campaignId(),
                        AttachedTexts.ITEM,
                        keys.get(i),
                        find.read().fullText());
            saved.add(new Saved(
                    find.kind(),
                    find.name(),
                    "/items/" + keys.get(i),
                    arrivals.get(i).replaces() != null));
        }
        return saved;
    }
}
