package tablewright.exchange.creatures;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.exchange.creatures.PrintedLines.Printed;
import tablewright.exchange.text.Paragraph.Section;
import tablewright.platform.api.Refusal;

/** Finds the stat blocks among printed lines, and reads the head of each. */
final class PastedBlocks {
    /** How many lines a head can take, when a web page gives each cell its own. */
    private static final int LONGEST_HEAD = 60;

    /** How far apart Armor Class, hit points and speed can stand. */
    private static final int NEAR = 8;

    private static final int MOST_BLOCKS = 10_000;
    private static final int LONGEST_KIND = 120;
    private static final Pattern LABEL = Pattern.compile(Stream.of(Line.values())
            .map(line -> "(" + line.labels() + ")")
            .collect(Collectors.joining("|", "(?i)(?:", ")(?![\\p{L}'])[.:]? ?")));
    private static final Pattern KIND = Pattern.compile("(?i)^(?:tiny|small|medium|large|huge|gargantuan)\\b[^.]*$"
            + "|, ?(?:typically |any |unaligned|neutral|lawful|chaotic)[^.]*$");
    private static final Pattern ONLY_SIZE_AND_TYPE =
            Pattern.compile("(?i).*(?:,|\\(|\\b(?:aberration|beast|celestial|construct|dragon|"
                    + "elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead|swarm)).*");

    /** {@code CR 1/2 Skirmisher}, or the experience that goes with it. */
    private static final Pattern RATING = Pattern.compile("(?:CR|CHALLENGE|Challenge) (\\d.{0,40})$|^[\\d,]+ XP");

    private final List<Printed> lines;
    private final List<Optional<Labeled>> labels;

    private record Labeled(Line line, String value) {}

    /** {@code name} is -1 for a block that has none. */
    private record Start(int name, int head) {
        int first() {
            return name < 0 ? head : name;
        }
    }

    private PastedBlocks(List<Printed> lines) {
        this.lines = lines;
        labels = lines.stream().map(it -> labeled(it.text())).toList();
    }

    static List<Block> in(List<Printed> lines) {
        var pasted = new PastedBlocks(lines);
        var starts = new ArrayList<Start>();
        for (int at = 0, floor = 0; at < lines.size(); at++) {
            if (pasted.isArmorClass(at, floor)) {
                starts.add(pasted.start(at, floor));
                floor = at + 1;
            }
            if (starts.size() > MOST_BLOCKS) {
                throw Refusal.badInput(String.format(
                        Locale.US, "This text has more than %,d stat blocks. Import it in parts.", MOST_BLOCKS));
            }
        }
        return IntStream.range(0, starts.size())
                .mapToObj(at -> pasted.block(starts.get(at), at + 1 < starts.size() ? starts.get(at + 1) : null))
                .toList();
    }

    /** An Armor Class counts only among other lines of a head, as a web or an object can have one too. */
    private boolean isArmorClass(int at, int floor) {
        if (labeled(at).filter(it -> it.line() == Line.ARMOR_CLASS).isEmpty()
                || lines.get(at).bold().endsWith(".")) return false;
        int top = top(at, floor);
        int end = Math.min(lines.size(), at + NEAR);
        var near = IntStream.range(top, end)
                .mapToObj(labels::get)
                .flatMap(Optional::stream)
                .map(Labeled::line)
                .toList();
        return near.contains(Line.HIT_POINTS)
                && (near.contains(Line.SPEED)
                        || near.contains(Line.CHALLENGE)
                        || IntStream.range(top, end).anyMatch(it -> Scores.isPart(text(it))));
    }

    /** The first of the lines above this one that belong to the same head. */
    private int top(int at, int floor) {
        int top = at;
        while (top > Math.max(floor, at - LONGEST_HEAD)
                && lines.get(top - 1).level() == 0
                && (Scores.isPart(text(top - 1))
                        || labeled(top - 1)
                                .filter(it -> it.value().matches("(?:[+-]?\\d.*)?"))
                                .isPresent())) {
            top--;
        }
        return top;
    }

    private Start start(int armorClass, int floor) {
        int head = top(armorClass, floor);
        // A picture's caption or a note can stand between the kind and the figures.
        for (int at = head - 1; at >= Math.max(floor, head - NEAR / 2); at--) {
            if (isKind(at)
                    && (at > floor || ONLY_SIZE_AND_TYPE.matcher(text(at)).matches()))
                return new Start(nameAbove(at, floor), at);
            if (lines.get(at).level() > 0) return new Start(at, at + 1);
        }
        return new Start(head > floor ? head - 1 : -1, head);
    }

    /** Some books print the challenge between the name and the kind. */
    private int nameAbove(int kind, int floor) {
        int name = kind - 1;
        while (name > floor && RATING.matcher(text(name)).matches()) name--;
        return name < floor ? -1 : name;
    }

    private boolean isKind(int at) {
        return text(at).length() < LONGEST_KIND && KIND.matcher(text(at)).find();
    }

    private static boolean isSizeAndType(String line) {
        return line.length() < LONGEST_KIND
                && KIND.matcher(line).lookingAt()
                && ONLY_SIZE_AND_TYPE.matcher(line).matches();
    }

    private Block block(Start start, @Nullable Start next) {
        int end = next == null ? lines.size() : next.first();
        // A book has the name once as a heading, and again in the block.
        while (next != null && end > start.head() && text(end - 1).equalsIgnoreCase(text(next.first()))) end--;
        var block = new Block(start.name() < 0 ? "" : name(text(start.name())));
        var values = new EnumMap<Line, StringBuilder>(Line.class);
        var cells = new StringJoiner(" ");
        var body = new PastedBody(block);
        StringBuilder open = null;
        for (int at = start.head(); at < end && !body.isOver(); at++) {
            var line = lines.get(at);
            var labeled = labeled(at).filter(it -> !values.containsKey(it.line()));
            boolean inHead = !body.hasBegun() && !line.afterEnd();
            if (at == start.head() && labeled.isEmpty() && !Scores.isPart(line.text())) {
                block.add(Line.KIND, line.text());
            } else if (inHead && block.line(Line.KIND).isEmpty() && isSizeAndType(line.text())) {
                // A PDF can give it after the first figures.
                block.add(Line.KIND, line.text());
                open = null;
            } else if (labeled.isPresent()
                    && isLabel(line, labeled.get(), inHead && !values.containsKey(Line.CHALLENGE))) {
                open = new StringBuilder(labeled.get().value());
                values.put(labeled.get().line(), open);
            } else if (inHead
                    && open != null
                    && open.isEmpty()
                    && line.bold().isEmpty()
                    && line.text().length() < LONGEST_KIND
                    && !body.begins(line)) {
                open.append(line.text());
            } else if (inHead && Scores.isPart(line.text())) {
                cells.add(line.text());
                open = null;
            } else if (inHead
                    && open != null
                    && open != values.get(Line.CHALLENGE)
                    && !line.afterGap()
                    && !body.begins(line)) {
                open.append(' ').append(line.text());
            } else if (inHead
                    && cells.length() == 0
                    && !line.bold().isEmpty()
                    && !line.bold().endsWith(".")) {
                // A label of the author's own, such as Habitat.
                block.add(Section.DESCRIPTION, "", line.text());
            } else if (values.containsKey(Line.ARMOR_CLASS)) {
                body.add(line, at + 1 < end ? text(at + 1) : "");
            }
        }
        for (int at = start.first(); at < start.head(); at++) {
            var rating = RATING.matcher(text(at));
            if (rating.find() && rating.group(1) != null)
                values.putIfAbsent(Line.CHALLENGE, new StringBuilder(rating.group(1)));
        }
        values.forEach((line, value) -> block.add(line, value.toString()));
        Scores.read(cells.toString(), block);
        body.finish();
        return block;
    }

    /** After the head, a line that starts with "Speed" or "Immunity" is more likely a trait, or part of one. */
    private static boolean isLabel(Printed line, Labeled labeled, boolean inHead) {
        if (!line.bold().isEmpty()) return LABEL.matcher(line.bold()).matches();
        if (labeled.line() == Line.CHALLENGE || labeled.line() == Line.PROFICIENCY)
            return inHead || labeled.value().matches("(?:\\+?\\d.*)?");
        return inHead
                && (Character.isUpperCase(line.text().charAt(0))
                        || labeled.line().compareTo(Line.SPEED) <= 0);
    }

    private Optional<Labeled> labeled(int at) {
        return labels.get(at);
    }

    private static Optional<Labeled> labeled(String text) {
        var label = LABEL.matcher(text);
        if (!label.lookingAt()) return Optional.empty();
        var all = Line.values();
        return IntStream.range(0, all.length)
                .filter(group -> label.group(group + 1) != null)
                .mapToObj(group -> new Labeled(all[group], text.substring(label.end())))
                .findFirst();
    }

    /** Books set names in capitals, or in small ones that come out mixed: {@code shiFting huLK}. */
    private static String name(String printed) {
        var name = printed.replaceFirst("(?i)^name: ", "").replaceFirst(" \\(?(?:CR|CHALLENGE) \\d.{0,40}$", "");
        boolean mixed = name.matches("(?:.* )?\\p{Ll}{2,}\\p{Lu}.*");
        if (!mixed && name.chars().anyMatch(Character::isLowerCase)) return name;
        return Pattern.compile("(?<![\\p{L}'])\\p{L}")
                .matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(it -> it.group().toUpperCase(Locale.ROOT));
    }

    private String text(int at) {
        return lines.get(at).text();
    }
}
