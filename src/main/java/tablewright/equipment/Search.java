package tablewright.equipment;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;

/** Words to look for, in any order, letter case and accents. */
record Search(String phrase, List<String> words) {
    /** How many values {@link #rank} has. */
    static final int RANKS = 4;

    private static final int LONGEST = 200;
    private static final Pattern IGNORED = Pattern.compile("[\\p{M}'’]");
    private static final Pattern BREAKS = Pattern.compile("[\\s\\p{Z},()-]+");

    static Search of(@Nullable String typed) {
        String phrase = fold(Fields.optionalText("The search", typed, LONGEST));
        return new Search(
                phrase,
                Stream.of(phrase.split(" "))
                        .filter(word -> !word.isEmpty())
                        .map(Search::singular)
                        .distinct()
                        .toList());
    }

    static String fold(String text) {
        String bare = IGNORED.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("");
        // Two of the house-rule documents spell it the British way.
        return BREAKS.matcher(bare.toLowerCase(Locale.ROOT).replace("armour", "armor"))
                .replaceAll(" ")
                .strip();
    }

    /** A word matches any that it is part of, so "arrows" and "torches" need only lose their endings. */
    private static String singular(String word) {
        return word.length() > 3 ? word.replaceFirst("(?<=ch|sh|x)es$|s$", "") : word;
    }

    boolean matches(Entry entry) {
        return allIn(entry.words());
    }

    boolean namesPartOf(Entry entry) {
        for (String word : words) {
            if (entry.sortName().contains(word)) return true;
        }
        return false;
    }

    /** 0 for the very name, then names that start with the phrase, then names with every word, then the rest. */
    int rank(Entry entry) {
        if (entry.sortName().startsWith(phrase)) return entry.sortName().length() == phrase.length() ? 0 : 1;
        return allIn(entry.sortName()) ? 2 : 3;
    }

    private boolean allIn(String text) {
        for (String word : words) {
            if (!text.contains(word)) return false;
        }
        return true;
    }
}
