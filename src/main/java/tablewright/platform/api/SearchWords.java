package tablewright.platform.api;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Words as a search compares them: without case, accents or punctuation. */
public final class SearchWords {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
    private static final Pattern MARK = Pattern.compile("\\p{M}");
    private static final int LONGEST_SLUG = 40;
    private static final int KEY_ENDING = 6;

    private SearchWords() {}

    public static List<String> of(String text) {
        return WORD.matcher(plain(text)).results().map(word -> word.group()).toList();
    }

    /** NFKD spells out the character for a quarter as 1, a fraction slash and 4, and splits accents from letters. */
    public static String plain(String text) {
        return MARK.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /** The typed words with which no word of the text starts. */
    public static List<String> unmatched(List<String> typed, String text) {
        if (typed.isEmpty()) return typed;
        var words = of(text);
        return typed.stream()
                .filter(word -> words.stream().noneMatch(it -> it.startsWith(word)))
                .toList();
    }

    /** A key for homebrew. Its random ending keeps it apart from built-in keys, present and future, and deleted ones. */
    public static String newKey(String name) {
        var slug = String.join("-", of(name)).replaceAll("[^a-z0-9]+", "-");
        return (slug.substring(0, Math.min(slug.length(), LONGEST_SLUG)) + "-"
                        + Secrets.random().substring(0, KEY_ENDING))
                .replaceAll("^-+|-(?=-)", "");
    }
}
