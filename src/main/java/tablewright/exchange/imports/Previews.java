package tablewright.exchange.imports;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.exchange.characters.Corrections;
import tablewright.exchange.creatures.CreatureFiles;
import tablewright.exchange.files.Upload;
import tablewright.exchange.items.Detail;
import tablewright.exchange.items.Ware;
import tablewright.exchange.items.Words;
import tablewright.exchange.text.Problem;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;

/** Makes previews, and changes them as they are corrected. */
@ApplicationScoped
class Previews {
    private static final long KILOBYTES_IN_A_ROW = 2;

    /** Large files take turns, so that together they fit in the memory that one needs. */
    private final Semaphore megabytes = new Semaphore(Upload.MOST_MEGABYTES + 10);

    @Inject
    Modules modules;

    @Inject
    Progress progress;

    @Inject
    Waiting waiting;

    Preview read(Membership member, Upload upload) {
        int size = (int) (upload.size() >> 20) + 1;
        megabytes.acquireUninterruptibly(size);
        try {
            waiting.makeRoomFor(upload.size() >> 10);
            return convert(member, Haul.of(upload), upload.size());
        } finally {
            megabytes.release(size);
            progress.end(member);
        }
    }

    private Preview convert(Membership member, Haul haul, long bytes) {
        if (!member.isDm() && haul.adventurers.isEmpty()) {
            throw Refusal.forbidden("This file has no character. Only the DM can import creatures and items.");
        }
        var preview = new Preview(haul, bytes);
        var converter = new Converter(member, modules);
        var finds = new ArrayList<Find>();
        int total = haul.adventurers.size() + haul.blocks.size() + haul.wares.size() + haul.described.size();
        var done = new AtomicInteger();
        UnaryOperator<Find> counted = find -> {
            progress.tell(member, "Converting", done.incrementAndGet(), total);
            return find;
        };
        haul.adventurers.stream().map(converter::character).map(counted).forEach(finds::add);
        if (member.isDm()) {
            // Reading a stat block needs no database, and is most of a large import's time.
            finds.addAll(haul.blocks.parallelStream()
                    .map(it -> converter.creature(it, haul.describesBuiltIn))
                    .map(counted)
                    .toList());
            haul.wares.stream().map(converter::item).map(counted).forEach(finds::add);
            haul.described.forEach(
                    it -> converter.described(it, preview.problems).map(counted).ifPresent(finds::add));
        } else if (haul.blocks.size() + haul.wares.size() > 0) {
            preview.problems.add(new Problem("File", "Only the DM can import its creatures and items."));
        }
        finds.forEach(it -> preview.rows.add(converter.row(preview.nextNumber(), it)));
        readTables(preview, converter);
        preview.kilobytes = Math.max(preview.kilobytes, KILOBYTES_IN_A_ROW * preview.rows.size());
        return preview;
    }

    /** Reads the tables again, so corrections to their rows are lost. */
    void map(Membership dm, Preview preview, int table, Map<Integer, Detail> mapping) {
        preview.tables.set(table, preview.tables.get(table).with(mapping));
        preview.rows.clear();
        preview.tableProblems.clear();
        readTables(preview, new Converter(dm, modules));
    }

    private static void readTables(Preview preview, Converter converter) {
        for (var table : preview.tables) {
            table.wares(preview.tableProblems)
                    .forEach(it -> preview.rows.add(converter.row(preview.nextNumber(), converter.item(it))));
        }
        preview.markRepeats();
    }

    /** Puts what was typed in the row's place. {@code typed} gives a field by its label. */
    void correct(Membership member, Preview preview, int number, UnaryOperator<String> typed) {
        var row = preview.row(number);
        var converter = new Converter(member, modules);
        var corrected = converter.row(number, corrected(row.find, typed, converter));
        corrected.choice = row.choice;
        corrected.repeated = row.repeated;
        preview.rows.set(preview.rows.indexOf(row), corrected);
        preview.markRepeats();
    }

    private static Find corrected(Find find, UnaryOperator<String> typed, Converter converter) {
        if (find instanceof Find.OfCharacter character) {
            Corrections.apply(character.adventurer(), typed);
            return converter.character(character.adventurer());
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

    RowView view(Membership member, Row row) {
        return RowView.of(row, member, new Converter(member, modules), modules.creatures);
    }
}
