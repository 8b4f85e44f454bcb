package tablewright.bestiary;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import tablewright.rules.dice.BadInput;

/** What a DM typed into a search box: words, and the challenge ratings to keep. */
record CreatureQuery(List<String> words, double lowestChallenge, double highestChallenge) {
    static final int MAX_LENGTH = 200;

    private static final String RATING = "(\\d+/[1-9]\\d*|\\d*[.,]\\d+|\\d+)";

    /** Any number is a challenge, with or without "cr". */
    private static final Pattern CHALLENGE = Pattern.compile("(?:\\b(?:cr|challenge(?: rating)?)[\\s:=]*)?" + RATING
            + "(?:\\s*(?:[\\p{Pd}\u2212]|to)\\s*" + RATING + ")?");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
    private static final Pattern MARK = Pattern.compile("\\p{M}");

    static CreatureQuery parse(String typed) {
        if (typed.length() > MAX_LENGTH) {
            throw new BadInput("A search can be at most " + MAX_LENGTH + " characters long.");
        }
        var text = plain(typed).replaceAll("\\s*[/\u2044]\\s*", "/");
        var challenge = CHALLENGE.matcher(text);
        if (!challenge.find()) {
            return new CreatureQuery(wordsOf(text), 0, Double.MAX_VALUE);
        }
        double from = challengeValue(challenge.group(1));
        double to = challenge.group(2) == null ? from : challengeValue(challenge.group(2));
        return new CreatureQuery(wordsOf(challenge.replaceFirst(" ")), Math.min(from, to), Math.max(from, to));
    }

    static List<String> wordsOf(String text) {
        return WORD.matcher(plain(text)).results().map(word -> word.group()).toList();
    }

    /** NFKD spells out the character for a quarter as 1, a fraction slash and 4, and splits accents from letters. */
    private static String plain(String text) {
        return MARK.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    static double challengeValue(String rating) {
        String[] fraction = rating.replace(',', '.').split("/", 2);
        return Double.parseDouble(fraction[0]) / (fraction.length == 1 ? 1 : Double.parseDouble(fraction[1]));
    }

    boolean allows(double challenge) {
        return challenge >= lowestChallenge && challenge <= highestChallenge;
    }
}
