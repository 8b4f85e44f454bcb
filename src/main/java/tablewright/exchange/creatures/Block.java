package tablewright.exchange.creatures;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import tablewright.exchange.text.Paragraph;
import tablewright.exchange.text.Paragraph.Section;
import tablewright.exchange.text.Problem;
import tablewright.rules.content.Ability;

/** One creature as a stat block prints it. Every format is brought to this, so that all share one reading. */
public final class Block {
    private final String name;
    private final Map<Line, String> lines = new EnumMap<>(Line.class);
    private final Map<Ability, String> scores = new EnumMap<>(Ability.class);
    private final List<Paragraph> paragraphs = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    Block(String name) {
        this.name = name.strip();
    }

    public String name() {
        return name;
    }

    /** All that the file says of it, as Markdown that {@link CreatureFiles#inText} reads back. */
    public String text() {
        var text = new StringJoiner("\n\n").add("## " + name);
        if (!line(Line.KIND).isEmpty()) text.add("*" + line(Line.KIND) + "*");
        lines.forEach((line, value) -> {
            if (line != Line.KIND) text.add("**" + line.label() + "** " + value);
        });
        text.add(scores.entrySet().stream()
                .map(score -> "**" + score.getKey().name() + "** " + score.getValue())
                .collect(Collectors.joining(" ")));
        for (var section : Section.values()) {
            var within =
                    paragraphs.stream().filter(it -> it.section() == section).toList();
            if (!within.isEmpty()) text.add("### " + section.heading());
            within.forEach(it -> text.add((it.name().isEmpty() ? "" : "***" + it.name() + ".*** ")
                    + it.text().replace("\n", "\n\n")));
        }
        return text.toString();
    }

    String line(Line line) {
        return lines.getOrDefault(line, "");
    }

    /** A line that is given twice has both values. */
    Block add(Line line, String value) {
        if (!value.isBlank())
            lines.merge(line, value.strip().replace("\n", ", "), (first, second) -> first + "; " + second);
        return this;
    }

    Block add(Section section, String heading, String text) {
        if (!heading.isBlank() || !text.isBlank())
            paragraphs.add(new Paragraph(section, heading.strip(), text.strip()));
        return this;
    }

    String score(Ability ability) {
        return scores.getOrDefault(ability, "");
    }

    void score(Ability ability, String value) {
        if (!value.isBlank()) scores.putIfAbsent(ability, value.strip());
    }

    List<Paragraph> paragraphs() {
        return paragraphs;
    }

    /** What its format's reader could not bring to a stat block. */
    List<Problem> problems() {
        return problems;
    }
}
