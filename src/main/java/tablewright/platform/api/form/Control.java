package tablewright.platform.api.form;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A part of a form, ready for its template.
 *
 * @param name what it is posted as: the names of the fields, rows and words that lead to it, joined by dots
 * @param style classes of the stylesheet
 * @param chosen the keys of the options that are selected or ticked
 */
public record Control(
        Kind kind,
        String name,
        Label label,
        String style,
        String value,
        List<Option> options,
        List<String> chosen,
        List<Control> parts) {

    public enum Kind {
        TEXT,
        PROSE,
        FLAG,
        CHOICE,
        TICKS,
        GRID,
        /** Rows, with a button that adds a blank one. */
        ROWS,
        /** Rows, with a button that asks what to add. */
        PICKED_ROWS,
        /** Its name is its list's and its id, and its value the word that it holds, if any. */
        ROW
    }

    static Control text(Kind kind, String name, Label label, String style, String value) {
        return new Control(kind, name, label, style, value, List.of(), List.of(), List.of());
    }

    static Control holding(Kind kind, String name, Label label, String style, String value, List<Control> parts) {
        return new Control(kind, name, label, style, value, List.of(), List.of(), parts);
    }

    public static Control choosing(Kind kind, String name, Label label, List<Option> options, List<String> chosen) {
        return new Control(kind, name, label, "", "", options, chosen, List.of());
    }

    public boolean is(String otherKind) {
        return kind.name().equalsIgnoreCase(otherKind);
    }

    public boolean isPicked() {
        return kind == Kind.PICKED_ROWS;
    }

    public boolean isChosen(Option option) {
        return chosen.contains(option.key());
    }

    public String list() {
        return name.substring(0, name.lastIndexOf('.'));
    }

    public String id() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Single values come before lists, which take a whole line each. */
    public List<Control> main() {
        return parts.stream()
                .filter(part -> !part.isSpare())
                .sorted(Comparator.comparing(part -> part.kind == Kind.ROWS || part.isPicked()))
                .toList();
    }

    public List<Control> spare() {
        return parts.stream().filter(Control::isSpare).toList();
    }

    public String spareNames() {
        return spare().stream().map(part -> part.label.text()).collect(Collectors.joining(" · "));
    }

    /** Its value in words. */
    public String shown() {
        return options.isEmpty()
                ? value
                : options.stream().filter(this::isChosen).map(Option::label).collect(Collectors.joining(", "));
    }

    public String headline() {
        return parts.stream().flatMap(Control::inHeadline).collect(Collectors.joining(" · "));
    }

    private Stream<String> inHeadline() {
        if (!label.headline() || isEmpty()) return Stream.empty();
        return parts.isEmpty() ? Stream.of(shown()) : parts.stream().flatMap(Control::inHeadline);
    }

    private boolean isSpare() {
        return label.rare() && isEmpty();
    }

    private boolean isEmpty() {
        if (kind == Kind.GRID) return parts.stream().allMatch(Control::isEmpty);
        return value.isEmpty() && parts.isEmpty() && chosen.stream().allMatch(String::isEmpty);
    }
}
