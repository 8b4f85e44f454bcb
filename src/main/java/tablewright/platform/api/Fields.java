package tablewright.platform.api;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Keyed;

/** Reads form and JSON fields as people type them. The label starts the refusal's message: "Speed is required." */
public final class Fields {
    private static final Pattern WHOLE_NUMBER = Pattern.compile(
            "(?:dc *)?(?:\\+|(?<minus>[-\\u2010-\\u2014\\u2212]))? *(?<digits>[1-9]\\d{0,2}(?:[, ]\\d{3})+|\\d+)"
                    + "(?:\\.00?)? *(?:(?:ft|feet|foot|hp|xp|lbs?|st|nd|rd|th)\\.?|['\\u2019])?",
            Pattern.CASE_INSENSITIVE);
    private static final int LONGEST_NUMBER = 40;
    private static final int LONGEST_CHOICE = 60;

    private Fields() {}

    /** One line of text that must be given. */
    public static String text(String label, @Nullable String typed, int maxLength) {
        var text = optionalText(label, typed, maxLength);
        if (text.isEmpty()) throw Refusal.badInput(label + " is required.");
        return text;
    }

    /** One line of text, empty when nothing was typed. */
    public static String optionalText(String label, @Nullable String typed, int maxLength) {
        var text = paragraphs(label, typed, maxLength);
        if (text.contains("\n")) throw Refusal.badInput(label + " must be a single line.");
        return text.replace('\t', ' ');
    }

    /** Any number of lines, empty when nothing was typed. */
    public static String paragraphs(String label, @Nullable String typed, int maxLength) {
        if (typed == null) return "";
        var text = stripped(typed.replace("\r\n", "\n"));
        if (text.length() > maxLength) {
            throw Refusal.badInput(label + " is too long: the limit is " + maxLength + " characters.");
        }
        if (!isPrintable(text)) {
            throw Refusal.badInput(label + " contains a control character. Type it again instead of pasting it.");
        }
        return text;
    }

    /** One of an enum's constants by its key or label, absent when nothing was typed. */
    public static <E extends Enum<E> & Keyed> Optional<E> choice(Class<E> type, String what, @Nullable String typed) {
        var word = optionalText("The " + what, typed, LONGEST_CHOICE);
        return word.isEmpty() ? Optional.empty() : Optional.of(Keyed.parse(type, what, word));
    }

    /** The entries of a list that JSON may leave out, or fill with nulls. */
    public static <T> List<T> given(@Nullable List<? extends @Nullable T> typed) {
        var given = new ArrayList<T>();
        for (int i = 0; typed != null && i < typed.size(); i++) {
            var entry = typed.get(i);
            if (entry != null) given.add(entry);
        }
        return given;
    }

    /** A whole number that must be given, such as {@code +3}, {@code 30 ft.}, {@code 2.0} or {@code 1,500}. */
    public static int wholeNumber(String label, @Nullable String typed, int min, int max) {
        return optionalWholeNumber(label, typed, min, max).orElseThrow(() -> Refusal.badInput(label + " is required."));
    }

    /** A whole number, absent when nothing was typed. */
    public static OptionalInt optionalWholeNumber(String label, @Nullable String typed, int min, int max) {
        var text = optionalText(label, typed, LONGEST_NUMBER);
        if (text.isEmpty()) return OptionalInt.empty();
        var match = WHOLE_NUMBER.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC));
        if (match.matches()) {
            var sign = match.group("minus") == null ? "" : "-";
            // A double holds every int exactly, and no number of digits overflows it.
            var number = Double.parseDouble(
                    sign + match.group("digits").replace(",", "").replace(" ", ""));
            if (number >= min && number <= max) return OptionalInt.of((int) number);
        }
        throw Refusal.badInput(String.format(
                Locale.US, "%s must be a whole number from %,d to %,d, not “%s”.", label, min, max, text));
    }

    /** Unlike {@link String#strip}, it takes off no-break spaces too. */
    private static String stripped(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) start++;
        while (start < end && isSpace(text.charAt(end - 1))) end--;
        return text.substring(start, end);
    }

    private static boolean isSpace(char letter) {
        return Character.isSpaceChar(letter) || (letter >= '\t' && letter <= '\r');
    }

    /** Has no control characters, halves of surrogate pairs, or overrides that reverse the text around them. */
    private static boolean isPrintable(String text) {
        int at = 0;
        while (at < text.length()) {
            int letter = text.codePointAt(at);
            if ((Character.isISOControl(letter) && letter != '\n' && letter != '\t')
                    || (letter >= Character.MIN_SURROGATE && letter <= Character.MAX_SURROGATE)
                    || (letter >= 0x202A && letter <= 0x202E)
                    || (letter >= 0x2066 && letter <= 0x2069)) {
                return false;
            }
            at += Character.charCount(letter);
        }
        return true;
    }
}
