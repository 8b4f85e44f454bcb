package tablewright.exchange.imports;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.exchange.creatures.CreatureFiles;
import tablewright.exchange.files.Upload;
import tablewright.exchange.items.Detail;
import tablewright.exchange.items.Ware;
import tablewright.exchange.items.Words;
import tablewright.exchange.packs.PackEntry;
import tablewright.exchange.text.Problem;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;

/** Makes previews, and changes them as they are corrected. */
@ApplicationScoped
class Previews {
    private static final long KILOBYTES_IN_A_ROW = 2;
    private static final int BATCH = 100;

    /** Large files take turns, so that together they fit in the memory that one needs. */
    private final Semaphore megabytes = new Semaphore(Upload.MOST_MEGABYTES + 10);

    @Inject
    Modules modules;

    @Inject
    Progress progress;

    @Inject
    PreviewCache cache;

    Preview read(Membership member, Upload upload) {
        int size = (int) (upload.size() >> 20) + 1;
        megabytes.acquireUninterruptibly(size);
        try (var meter = progress.start(member)) {
            cache.makeRoomFor(upload.size() >> 10);
            return convert(member, Haul.of(upload), upload.size(), meter);
        } finally {
            megabytes.release(size);
        }
    }

    /** A row's number is its entry's place in the file, whatever the campaign makes of the others. */
    private Preview convert(Membership member, Haul haul, long bytes, Progress.Meter meter) {
        if (!member.isDm() && haul.travelers.isEmpty()) {
            throw Refusal.forbidden("This file has no character. Only the DM can import creatures, items and spells.");
        }
        var preview = new Preview(haul, bytes);
        var converter = new Converter(member, modules, member.isDm() ? List.copyOf(haul.packed) : List.of());
        haul.travelers.forEach(it -> preview.add(converter::row, Optional.of(converter.character(it))));
        if (member.isDm()) {
            // Reading these needs no database, and is most of a large import's time.
            var readings = new ArrayList<Supplier<Find>>();
            haul.blocks.forEach(it -> readings.add(() -> converter.creature(it, haul.describesBuiltIn)));
            haul.packed.forEach(it -> readings.add(() -> converter.packed(it)));
            for (int first = 0; first < readings.size(); first += BATCH) {
                meter.tell("Converting", first, readings.size());
                readings.subList(first, Math.min(readings.size(), first + BATCH)).parallelStream()
                        .map(Supplier::get)
                        .toList()
                        .forEach(it -> preview.add(converter::row, Optional.of(it)));
            }
            for (int i = 0; i < haul.wares.size(); i++) {
                meter.tell("Converting items", i, haul.wares.size());
                preview.add(converter::row, Optional.of(converter.item(haul.wares.get(i))));
            }
            haul.described.forEach(it -> preview.add(converter::row, converter.described(it, preview.problems)));
        } else if (haul.blocks.size() + haul.wares.size() > 0) {
            preview.problems.add(new Problem("File", "Only the DM can import its creatures and items."));
        }
        readTables(preview, converter);
        preview.kilobytes = Math.max(preview.kilobytes, KILOBYTES_IN_A_ROW * preview.rows.size());
        return preview;
    }

    /** Changes nothing if it refuses. */
    void apply(Membership member, Preview preview, Change change) {
        switch (change.kind()) {
            case CHOICE -> preview.row(change.target()).choice = change.choice();
            case CHOICE_FOR_TWINS -> preview.chooseForTwins(change.choice());
            case CORRECTION -> correct(member, preview, change.target(), change::field);
            case MAPPING -> {
                if (change.target() < 0 || change.target() >= preview.tables.size()) {
                    throw Refusal.notFound("The file has no such sheet.");
                }
                var mapping = new HashMap<Integer, Detail>();
                for (var column : preview.tables.get(change.target()).headings()) {
                    Fields.choice(Detail.class, "column", change.field("column-" + column.index()))
                            .ifPresent(it -> mapping.put(column.index(), it));
                }
                map(member, preview, change.target(), mapping);
            }
        }
    }

    /** Reads the tables again, so corrections to their rows are lost. */
    void map(Membership dm, Preview preview, int table, Map<Integer, Detail> mapping) {
        preview.tables.set(table, preview.tables.get(table).with(mapping));
        preview.rows.clear();
        preview.tableProblems.clear();
        readTables(preview, new Converter(dm, modules, List.of()));
    }

    private static void readTables(Preview preview, Converter converter) {
        for (var table : preview.tables) {
            table.wares(preview.tableProblems)
                    .forEach(it -> preview.add(converter::row, Optional.of(converter.item(it))));
        }
        preview.markRepeats();
    }

    /** Puts what was typed in the row's place. {@code typed} gives a field by its label. */
    private void correct(Membership member, Preview preview, int number, UnaryOperator<String> typed) {
        var row = preview.row(number);
        var pack = new ArrayList<>(preview.pack());
        Converter converter;
        Find find;
        if (row.find instanceof Find.OfPacked was) {
            var packed = corrected(was.packed(), typed.apply(RowView.ENTRY));
            pack.set(pack.indexOf(was.packed()), packed);
            converter = new Converter(member, modules, pack);
            find = converter.packed(packed);
            if (!find.canBeSaved())
                throw Refusal.badInput(find.problems().get(0).message());
        } else {
            converter = new Converter(member, modules, pack);
            find = corrected(row.find, typed, converter);
        }
        var corrected = converter.row(number, find);
        corrected.choice = row.choice;
        corrected.repeated = row.repeated;
        preview.rows.set(preview.rows.indexOf(row), corrected);
        preview.markRepeats();
    }

    private static PackEntry corrected(PackEntry packed, String typed) {
        try {
            return packed.with(Notation.parse(Fields.paragraphs("The entry", typed, Words.LONGEST_TEXT)));
        } catch (Notation.Unreadable unreadable) {
            throw Refusal.badInput(unreadable.reason());
        }
    }

    private static Find corrected(Find find, UnaryOperator<String> typed, Converter converter) {
        if (find instanceof Find.OfCharacter character) {
            character.traveler().correct(typed);
            return converter.character(character.traveler());
        }
        if (find instanceof Find.OfItem item) {
            Fields.text("Name", typed.apply(Detail.NAME.label()), 120);
            var ware = new Ware(item.ware().place());
            Stream.of(Detail.values()).forEach(it -> ware.with(it, typed.apply(it.label())));
            return converter.item(ware);
        }
        String text = Fields.paragraphs("The text", typed.apply(RowView.TEXT), Words.LONGEST_TEXT);
        if (find instanceof Find.OfText attached)
            return new Find.OfText(attached.name(), attached.subject(), attached.key(), text);
        var blocks = CreatureFiles.inText(text).map(CreatureFiles.Found::blocks).orElse(List.of());
        if (blocks.size() != 1) {
            throw Refusal.badInput("The text must be one stat block, with its name, Armor Class and Hit Points.");
        }
        return converter.creature(blocks.get(0), false);
    }

    RowView view(Membership member, Preview preview, Row row) {
        return RowView.of(row, member, new Converter(member, modules, preview.pack()), modules.creatures);
    }
}
