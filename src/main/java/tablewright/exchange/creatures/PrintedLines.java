package tablewright.exchange.creatures;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.parser.Parser;
import tablewright.exchange.text.Prose;
import tablewright.platform.api.Refusal;

/** Brings pasted text and Homebrewery's or GM Binder's Markdown to plain lines, and keeps what the marks said. */
final class PrintedLines {
    private static final int LONGEST_LINE = 20_000;
    private static final int MOST_LINES = 500_000;
    private static final Pattern LEAD = Pattern.compile("[> ]*+(#{1,6}+)? ?(?:[-*+•] )?");
    private static final Pattern TAG =
            Pattern.compile("</?[a-zA-Z][^<>]{0,500}>|!\\[[^\\[\\]]{0,200}]\\([^()]{0,500}\\)(?: ?\\{[^{}]{0,300}})?");
    private static final Pattern BREAK = Pattern.compile("(?i)<br ?/?>");
    private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]{1,200})]\\([^()]{0,500}\\)");
    private static final Pattern BOLD = Pattern.compile("[*_]{2,3}+([^*_]{1,120}+)[*_]{2,3}+([.:]?) ?");
    private static final Pattern MARKS = Pattern.compile("\\{\\{[^ {}]{0,200}|}}|[*_`]|\\\\$|^\\[![\\w-]{1,30}][+-]?");
    private static final Pattern TWO_HYPHENS = Pattern.compile("(?<!-)--(?= ?\\d)");
    private static final Pattern LOST_SPACE = Pattern.compile("(?<=[\\p{Ll})])\\.(?=\\p{Lu})");
    private static final Pattern LAYOUT = Pattern.compile("[-:=~ ]*+|\\\\(?:page|column)\\w*+.*");
    private static final String LABELS =
            "Armou?r Class|Hit Points|AC|HP|Initiative|Speed|Saving Throws|Skills|(?:Damage |Condition )?"
                    + "(?:Vulnerabilities|Resistances|Immunities)|Gear|Senses|Languages|Challenge(?: Rating)?|CR|Proficiency Bonus|STR";
    private static final Pattern FIRST_LABEL =
            Pattern.compile("(?:Armou?r Class|AC|Hit Points|HP|Challenge(?: Rating)?):? \\d");
    private static final Pattern NEXT_LABEL =
            Pattern.compile("(?<!Damage|Condition|Throws|Saves)[,;]? (?=(?:" + LABELS + "):? [^(])(?!STR [+-])");
    private static final Pattern RUN_TOGETHER =
            Pattern.compile("(?:Armou?r Class|AC):? \\d.{0,80}(?:Hit Points|HP):? \\d.{0,80}Speed");
    private static final Pattern BEFORE_KIND = Pattern.compile(
            "(?<! of| or) (?=(?:Tiny|Small|Medium|Large|Huge|Gargantuan) \\w.{0,80} (?:Armou?r Class|AC):? \\d)");
    private static final Pattern NEXT_PART = Pattern.compile(
            "(?<=[.)]) (?=(?:\\p{Lu}[\\p{L}'-]{1,20} ){0,3}(?:\\p{Lu}[\\p{L}'-]{1,20}|\\([^()]{1,40}\\))\\. )"
                    + "|(?<=(?:Actions|Reactions|Traits|ACTIONS|REACTIONS|TRAITS)) (?=\\p{Lu})");

    /**
     * One line with no marks left.
     *
     * @param bold the name that opens it in bold type, or empty
     * @param level of a Markdown heading; 0 for any other line
     * @param afterGap whether an empty line comes before it
     * @param afterEnd whether a stat block's frame ended just before it
     */
    record Printed(String text, String bold, int level, boolean afterGap, boolean afterEnd) {}

    private final List<Printed> lines = new ArrayList<>();
    private boolean gap;
    private boolean ended;
    private boolean quoted;
    private int depth;

    private PrintedLines() {}

    static List<Printed> of(String text) {
        var printed = new PrintedLines();
        without(without(text, "<!--", "-->"), "<style", "</style>")
                .lines()
                .map(line -> Prose.clean(Prose.shortened(line, LONGEST_LINE)))
                .flatMap(line -> line.contains("<")
                        ? BREAK.matcher(line)
                                .replaceAll(line.startsWith(">") ? "\n>" : "\n")
                                .lines()
                        : Stream.of(line))
                .forEach(printed::add);
        return printed.lines;
    }

    private static String without(String text, String opening, String closing) {
        var kept = new StringBuilder();
        int from = 0;
        for (int start = text.indexOf(opening); start >= 0; start = text.indexOf(opening, from)) {
            int end = text.indexOf(closing, start);
            if (end < 0) break;
            kept.append(text, from, start);
            from = end + closing.length();
        }
        return from == 0 ? text : kept.append(text, from, text.length()).toString();
    }

    private void add(String marked) {
        if (marked.startsWith("{{") && !marked.contains("}}")) depth++;
        if (marked.startsWith("}}") && depth > 0 && --depth == 0) ended = true;
        var lead = LEAD.matcher(marked);
        var body = lead.lookingAt() ? marked.substring(lead.end()) : marked;
        int level = lead.group(1) == null ? 0 : lead.group(1).length();
        if (body.contains("<") || body.contains("]("))
            body = LINK.matcher(TAG.matcher(body).replaceAll(""))
                    .replaceAll("$1")
                    .strip();
        if (body.contains("&")) body = Parser.unescapeEntities(body, false);
        var text = mended(Prose.clean(unmarked(body)));
        if (LAYOUT.matcher(text).matches()) {
            gap = true;
            return;
        }
        ended |= quoted && gap && !marked.startsWith(">");
        quoted = marked.startsWith(">") || (quoted && !gap);
        var bold = BOLD.matcher(body);
        var name = bold.lookingAt() ? Prose.clean(bold.group(1) + bold.group(2)) : "";
        for (var part : parts(text)) {
            lines.add(new Printed(part, part.startsWith(name) ? name : "", level, gap, ended));
            if (lines.size() > MOST_LINES) {
                throw Refusal.badInput(
                        String.format(Locale.US, "This text has more than %,d lines. Import it in parts.", MOST_LINES));
            }
            gap = false;
            ended = false;
        }
    }

    private static String unmarked(String body) {
        if (body.chars().noneMatch(it -> "{}*_`:|\\[".indexOf(it) >= 0)) return body;
        return MARKS.matcher(body.replace("::", " ").replace('|', ' ')).replaceAll("");
    }

    /** Homebrewery writes a minus as two hyphens, and PDFs lose the space after a stop. */
    private static String mended(String text) {
        var line = text.contains("--") ? TWO_HYPHENS.matcher(text).replaceAll("-") : text;
        for (int at = line.indexOf('.', 1); at > 0 && at + 2 < line.length(); at = line.indexOf('.', at + 1)) {
            char before = line.charAt(at - 1);
            if ((Character.isLowerCase(before) || before == ')') && Character.isUpperCase(line.charAt(at + 1))) {
                return LOST_SPACE.matcher(line).replaceAll(". ");
            }
        }
        return line;
    }

    /** Some layouts put several labels on a line, and some PDF readers give a whole block as one. */
    private static List<String> parts(String line) {
        if (line.contains("Speed") && RUN_TOGETHER.matcher(line).find()) {
            return BEFORE_KIND
                    .splitAsStream(line)
                    .flatMap(NEXT_LABEL::splitAsStream)
                    .flatMap(NEXT_PART::splitAsStream)
                    .filter(it -> !it.isBlank())
                    .toList();
        }
        return FIRST_LABEL.matcher(line).lookingAt() ? List.of(NEXT_LABEL.split(line, -1)) : List.of(line);
    }
}
