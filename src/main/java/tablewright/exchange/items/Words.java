package tablewright.exchange.items;

import java.util.EnumSet;
import java.util.List;
import java.util.regex.Pattern;
import tablewright.platform.api.SearchWords;
import tablewright.rules.content.Keyed;

/** Cuts a file's text down to what a field takes. */
public final class Words {
    public static final int LONGEST_TEXT = 100_000;

    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Cf}&&[^\\n\\t]]");
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");

    private Words() {}

    public static String line(String text, int longest, String ifBlank) {
        String line = SPACE.matcher(paragraphs(text, longest)).replaceAll(" ").strip();
        return line.isEmpty() ? ifBlank : line;
    }

    public static String paragraphs(String text, int longest) {
        String whole = text.strip();
        String cut = whole.length() > longest ? whole.substring(0, longest - 1) + "…" : whole;
        return UNPRINTABLE.matcher(cut).replaceAll("").strip();
    }

    public static String capitalized(String text) {
        return text.isEmpty() ? "" : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Whether the constant's name is among the words of the text, which {@link #keyed} has prepared. */
    public static boolean mention(String keyed, Keyed constant) {
        return keyed.contains("-" + constant.key() + "-") || keyed.contains("-" + constant.key() + "s-");
    }

    /** {@code Two-Handed, Heavy} is {@code -two-handed-heavy-}. */
    public static String keyed(String text) {
        return "-" + String.join("-", SearchWords.of(line(text, 2000, ""))) + "-";
    }

    /** The constants that the text mentions, in their own order. */
    public static <E extends Enum<E> & Keyed> List<E> among(Class<E> type, String text) {
        String keyed = keyed(text);
        return EnumSet.allOf(type).stream().filter(it -> mention(keyed, it)).toList();
    }
}
