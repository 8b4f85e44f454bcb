package tablewright.equipment;

import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Keyed;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;
import tablewright.rules.gear.Amounts;

/**
 * How a kind of figure is typed and stored.
 *
 * @param reader from a label and what was typed to what is stored, or a refusal
 * @param writer from what is stored to what the editor shows
 */
record Input(Control control, List<Keyed> options, BinaryOperator<String> reader, UnaryOperator<String> writer) {
    enum Control {
        LINE,
        PARAGRAPHS,
        FLAG,
        CHOICE,
        CHOICES
    }

    static final String YES = "true";

    private static final int LONGEST_LIST = 1000;
    private static final Pattern COUNTED = Pattern.compile("(?:(?<count>\\d+) ?[x×]? )?(?<item>.+)");

    static final Input MONEY = new Input(
            Control.LINE,
            List.of(),
            (label, typed) -> Long.toString(Amounts.copper(label, typed)),
            stored -> Amounts.price(Long.parseLong(stored)));
    static final Input POUNDS = new Input(
            Control.LINE,
            List.of(),
            (label, typed) -> Amounts.pounds(label, typed).toPlainString(),
            stored -> Amounts.weight(new BigDecimal(stored)));
    static final Input FLAG = of(Control.FLAG, Input::flag);
    static final Input DICE = of(Control.LINE, Input::dice);
    static final Input KEYS = of(
            Control.LINE,
            (label, typed) -> entries(label, typed).map(Input::asKey).collect(Collectors.joining(", ")));
    static final Input COUNTS = of(
            Control.PARAGRAPHS,
            (label, typed) ->
                    entries(label, typed).map(it -> counted(label, it)).collect(Collectors.joining(", ")));
    static final Input POWERS = of(Control.PARAGRAPHS, (label, typed) -> {
        String text = Fields.paragraphs(label, typed, PowersFormat.LONGEST);
        try {
            PowersFormat.read(text);
        } catch (Notation.Unreadable e) {
            throw Refusal.badInput(label + ": " + e.getMessage());
        }
        return text;
    });

    static Input line(int longest) {
        return of(Control.LINE, (label, typed) -> Fields.optionalText(label, typed, longest));
    }

    static Input paragraphs(int longest) {
        return of(Control.PARAGRAPHS, (label, typed) -> Fields.paragraphs(label, typed, longest));
    }

    static Input number(int least, int most) {
        return of(Control.LINE, (label, typed) -> Integer.toString(Fields.wholeNumber(label, typed, least, most)));
    }

    static <E extends Enum<E> & Keyed> Input choice(Class<E> type) {
        return new Input(
                Control.CHOICE,
                List.copyOf(EnumSet.allOf(type)),
                (label, typed) -> Fields.choice(type, label.toLowerCase(Locale.ROOT), typed)
                        .map(it -> it.key())
                        .orElse(""),
                UnaryOperator.identity());
    }

    static <E extends Enum<E> & Keyed> Input choices(Class<E> type) {
        return new Input(
                Control.CHOICES,
                List.copyOf(EnumSet.allOf(type)),
                (label, typed) -> entries(label, typed)
                        .map(it -> Keyed.parse(type, "entry of " + label, it))
                        .distinct()
                        .sorted()
                        .map(it -> it.key())
                        .collect(Collectors.joining(", ")),
                UnaryOperator.identity());
    }

    /** {@code Chain mail} is {@code chain-mail}. */
    static String asKey(String name) {
        return name.strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("['’]", "")
                .replaceAll("[^a-z0-9.]+", "-")
                .replaceAll("^-|-$", "");
    }

    private static Input of(Control control, BinaryOperator<String> reader) {
        return new Input(control, List.of(), reader, UnaryOperator.identity());
    }

    private static Stream<String> entries(String label, String typed) {
        return Stream.of(Fields.paragraphs(label, typed, LONGEST_LIST).split("[,;\n]"))
                .map(String::strip)
                .filter(it -> !it.isEmpty());
    }

    private static String counted(String label, String entry) {
        var match = COUNTED.matcher(entry);
        if (!match.matches())
            throw Refusal.badInput(label + " cannot have “" + entry + "”. Write entries such as 10 torch.");
        int count = Fields.optionalWholeNumber("A count in " + label, match.group("count"), 1, 10_000)
                .orElse(1);
        return (count == 1 ? "" : count + " ") + asKey(match.group("item"));
    }

    private static String flag(String label, String typed) {
        return switch (typed.strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> YES;
            case "false", "no", "off" -> "";
            default -> throw Refusal.badInput(label + " must be yes or no.");
        };
    }

    private static String dice(String label, String typed) {
        try {
            return Dice.parse(Fields.text(label, typed, 40)).toString();
        } catch (BadInput e) {
            throw Refusal.badInput(label + ": " + e.getMessage());
        }
    }
}
